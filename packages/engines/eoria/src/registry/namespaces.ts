import { join } from "node:path";
import util from "node:util";
import { UserError } from "@core/diagnostics";
import { readProjectText } from "../project/boundary.ts";
import { type JsonObject, objectOr, readJsonc, textOr } from "../project/jsonc.ts";
import { type Address, isRemote } from "./downloads.ts";
import { shown } from "./http.ts";

/** The last wins. */
const ENV_FILES = [".env", ".env.development", ".env.development.local", ".env.local"];

/** The registries and aliases that a project's shadcn components.json declares. */
export class Namespaces {
  private constructor(
    private readonly root: string,
    private readonly config: JsonObject,
  ) {}

  static async of(root: string): Promise<Namespaces> {
    return new Namespaces(root, (await readJsonc(join(root, "components.json")))?.value ?? {});
  }

  alias(name: string): string | undefined {
    return textOr(objectOr(this.config.aliases)[name]);
  }

  tailwind(): { css?: string; config?: string } {
    const { css, config } = objectOr(this.config.tailwind);
    return { css: textOr(css), config: textOr(config) };
  }

  get wantsJavaScript(): boolean {
    return this.config.tsx === false;
  }

  private entries(): Map<string, JsonObject> {
    const own = process.env.REGISTRY_URL && { "@shadcn": `${process.env.REGISTRY_URL}/styles/{style}/{name}.json` };
    return new Map(
      Object.entries({ ...own, ...objectOr(this.config.registries) }).map(([key, entry]) => [
        key,
        typeof entry === "string" ? { url: entry } : objectOr(entry),
      ]),
    );
  }

  private template(entry: JsonObject): string {
    return String(entry.url).replaceAll("{style}", textOr(this.config.style) ?? "new-york");
  }

  has(namespace: string): boolean {
    return this.entries().has(namespace);
  }

  origins(): string[] {
    return [...this.entries().values()]
      .map((entry) => this.template(entry))
      .filter((url) => URL.canParse(url))
      .map((url) => new URL(url).origin);
  }

  /** `@acme/card`, if the URL is where that item lives. */
  nameFor(url: string): string | undefined {
    for (const [namespace, entry] of this.entries()) {
      const [before = "", after = ""] = this.template(entry).split("{name}");
      const name = url.startsWith(before) && url.endsWith(after) && url.slice(before.length, url.length - after.length);
      if (name && !name.includes("/")) return `${namespace}/${name}`;
    }
    return undefined;
  }

  async address(namespace: string, name: string): Promise<Address> {
    const entry = this.entries().get(namespace);
    const template = entry && this.template(entry);
    if (!entry || !template?.includes("{name}")) {
      throw new UserError(
        "UNKNOWN_REGISTRY",
        `Add ${namespace} to "registries" in ${join(this.root, "components.json")}, as a URL with {name} in it.`,
      );
    }
    const files = await Promise.all(
      ENV_FILES.map(async (file) => util.parseEnv((await readProjectText(join(this.root, file))) ?? "")),
    );
    const variables: Record<string, string | undefined> = Object.assign({}, ...files, process.env);
    const expand = (text: unknown) =>
      String(text).replace(/\$\{(\w+)\}/g, (_, variable: string) => {
        const value = variables[variable];
        if (!value)
          throw new UserError(
            "MISSING_VARIABLE",
            `${namespace} needs ${variable}. Set it in the environment or in .env.local.`,
          );
        return value;
      });
    const expandAll = (values: unknown) =>
      Object.fromEntries(Object.entries(objectOr(values)).map(([key, value]) => [key, expand(value)]));
    const label = template.replaceAll("{name}", name);
    const url = expand(label);
    if (!isRemote(url))
      throw new UserError("UNKNOWN_REGISTRY", `The URL of ${namespace} must start with http:// or https://.`);
    const query = new URLSearchParams(expandAll(entry.params)).toString();
    return {
      location: query ? `${url}${url.includes("?") ? "&" : "?"}${query}` : url,
      label: shown(label),
      headers: expandAll(entry.headers),
    };
  }
}
