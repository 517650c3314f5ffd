import { UserError } from "@core/diagnostics";
import { structuredPatch } from "diff";
import type { Config } from "../project/config.ts";
import { findImporters } from "../project/sources.ts";
import { requireConfig, type Workspace } from "../project/workspace.ts";
import { fetchEach } from "../registry/resolve.ts";
import { LABELS, plain, readBytes, statusOf } from "./content.ts";
import { installedKeys } from "./draft.ts";
import { confined } from "./paths.ts";
import { placeFiles } from "./placement.ts";

const DIFF_TIMEOUT_MS = 3000;

/** Unified hunks from one text to another. Line endings do not count. */
export function lineDiff(from: string, to: string, full = false): string {
  const patch = structuredPatch("", "", plain(from), plain(to), "", "", {
    context: full ? Number.MAX_SAFE_INTEGER : 2,
    timeout: DIFF_TIMEOUT_MS,
  });
  if (!patch) return "The two versions differ too much to compare line by line.";
  return patch.hunks
    .flatMap((hunk) => [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines])
    .join("\n");
}

/** Each file of each item as it is on disk and in the registry. The registry's files come first. */
export async function compareItems(workspace: Workspace, config: Config, keys: string[], reachable = true) {
  const fetched = await fetchEach(workspace.registry, reachable ? keys : []);
  return Promise.all(
    keys.map(async (name) => {
      const item = fetched.get(name);
      const placed =
        item && !(item instanceof UserError)
          ? await placeFiles(workspace, config, item).catch((error: Error) => error)
          : item;
      const upstream = new Map(Array.isArray(placed) ? placed.map(({ path, content }) => [path, content]) : []);
      const recorded = config.installed.get(name) ?? new Map<string, string>();
      const files = [];
      for (const path of new Set([...upstream.keys(), ...recorded.keys()])) {
        const local = (await readBytes(confined(workspace, config, path)))?.toString();
        const status = statusOf(local, upstream.get(path), recorded.get(path));
        files.push({ path, status, label: LABELS[status], local, upstream: upstream.get(path) });
      }
      return { name, files, error: placed instanceof Error ? placed : undefined };
    }),
  );
}

export async function diffComponents(
  workspace: Workspace,
  { names, full = false }: { names?: string[]; full?: boolean } = {},
) {
  const config = requireConfig(workspace);
  const compared = await compareItems(workspace, config, await installedKeys(workspace, names));
  const unreachable = compared.find(({ error }) => error instanceof UserError && error.code === "UNREACHABLE");
  if (unreachable) throw unreachable.error;
  const hasNews = ({ status }: { status: string }) => status === "upstream" || status === "both";
  const importersOf = compared.some(({ files }) => files.some(hasNews))
    ? await findImporters(workspace.root, config)
    : () => [];
  const items = compared.map(({ name, files, error }) => {
    const importedBy = importersOf(files.filter(hasNews).map(({ path }) => path));
    return {
      name,
      files: files.map(({ local, upstream, ...file }) => {
        const diff = upstream === undefined ? "" : lineDiff(local ?? "", upstream, full);
        return { ...file, ...(diff && { diff }) };
      }),
      ...(importedBy.length > 0 && { importedBy }),
      ...(error && { error: error.message }),
    };
  });
  return { items, ...workspace.provenance() };
}
