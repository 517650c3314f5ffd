import { realpathSync } from "node:fs";
import { join } from "node:path";
import { nearestPackage } from "@core/eoria";
import { entryText, findHost, HOSTS, installEntry } from "@core/mcp-kit/init";
import { done, say, step } from "./output.ts";

/** Adds this installed copy to a host's config in the project. A config outside the project is only printed. */
export async function mcpInit({ client, force }: { client?: string; force?: boolean }) {
  if (!client)
    return say(
      `Choose a client: eoria mcp init --client <name>\n${HOSTS.map(({ name, title }) => `  ${name.padEnd(16)}${title}`).join("\n")}`,
    );
  const host = findHost(client);
  const file = host.name === "codex" ? undefined : host.projectFile;
  const path = file ? join(nearestPackage(process.cwd()), file) : host.userFile();
  const entry = {
    host,
    path,
    force,
    name: "eoria",
    command: process.execPath,
    args: [realpathSync(process.argv[1] ?? ""), "mcp"],
  };
  if (!file) return step(`Add this to ${path}:\n\n${entryText(entry)}`);
  done(
    (await installEntry(entry)) === "unchanged"
      ? `${path} has the eoria server already.`
      : `Wrote ${path}. Restart ${host.title} to load it.`,
  );
}
