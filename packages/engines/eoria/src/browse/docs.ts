import { resolve } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isRemote } from "../registry/downloads.ts";
import { isAbsent, under } from "../registry/registry.ts";
import { isPlainName } from "../registry/schema.ts";
import { optionalConfig, type Workspace } from "../workspace.ts";

const SECTIONS = ["components", "start", "blocks", "guides", "agents"];

function siteOf(workspace: Workspace): string {
  const { options, registry } = workspace;
  if (options.docsUrl) return isRemote(options.docsUrl) ? options.docsUrl : resolve(options.cwd, options.docsUrl);
  optionalConfig(workspace);
  if (isRemote(registry.base) && /\/r\/?$/.test(registry.base)) return registry.base.replace(/\/r\/?$/, "");
  throw new UserError(
    "NO_DOCS_SITE",
    `The docs of ${registry.label} cannot be told from its address. Pass --docs-url with a URL or a folder.`,
  );
}

function markdown(text: string, contentType: string): string {
  if (contentType.includes("text/html")) throw new Error("gave a web page, not Markdown.");
  return text;
}

/** One page of the docs as Markdown, or with no topic their index. */
export async function getDocs(workspace: Workspace, { topic = "" }: { topic?: string } = {}): Promise<string> {
  const site = siteOf(workspace);
  const page = topic
    .trim()
    .replace(/^\/+|(?<!\/)\/+$/g, "")
    .replace(/\.mdx?$/, "");
  if (page && !page.split("/").every(isPlainName))
    throw new UserError(
      "BAD_NAME",
      `${JSON.stringify(topic)} is not a topic. Use a name such as button or start/theming.`,
    );
  const paths = !page
    ? ["llms.txt"]
    : page.includes("/")
      ? [`${page}.md`]
      : SECTIONS.map((section) => `${section}/${page}.md`);
  const { downloads } = workspace.registry;
  const misses: unknown[] = [];
  for (const path of paths) {
    try {
      const text = await downloads.load({ location: under(site, path) }, markdown);
      return downloads.staleNote ? `> ${downloads.staleNote}\n\n${text}` : text;
    } catch (error) {
      // Offline, a later section may still be in the cache.
      if (!isAbsent(error) && errorCode(error) !== "HTTP_ERROR" && errorCode(error) !== "UNREACHABLE") throw error;
      misses.push(error);
    }
  }
  throw (
    misses.find((miss) => errorCode(miss) === "UNREACHABLE") ??
    new UserError(
      "NOT_FOUND",
      [
        `No docs for ${JSON.stringify(page || "llms.txt")}.${page && " Leave the topic out for the index."}`,
        ...misses.map(errorMessage),
      ].join("\n"),
    )
  );
}
