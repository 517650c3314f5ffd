import { UserError } from "@core/diagnostics";
import { plain } from "@core/merge";
import { structuredPatch } from "diff";
import type { Config } from "../project/config.ts";
import { findImporters } from "../project/sources.ts";
import { fetchEach } from "../registry/resolve.ts";
import { requireConfig, type Workspace } from "../workspace.ts";
import { LABELS, matches, readBytes, statusOf } from "./content.ts";
import { Draft, installedKeys } from "./draft.ts";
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
  // It is never saved; it knows the bases and the project's format.
  const draft = new Draft(workspace, config);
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
        const [text, hash] = [upstream.get(path), recorded.get(path)];
        const base = text !== undefined && (!hash || matches(text, hash)) ? text : await draft.base(hash);
        const isBase = local !== undefined && base !== undefined && (await draft.formats.isSame(path, local, base));
        const status = statusOf(isBase ? base : local, text, hash);
        const restyled = async () => {
          if (local === undefined || text === undefined) return text;
          if (status === "unchanged") return local;
          const [restyle] = await draft.formats.stylesOf(path, local, base ?? text);
          return restyle(text);
        };
        files.push({ path, status, label: LABELS[status], local, restyled });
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
  const compared = await compareItems(workspace, config, await installedKeys(workspace, names, { orPresent: true }));
  const unreachable = compared.find(({ error }) => error instanceof UserError && error.code === "UNREACHABLE");
  if (unreachable) throw unreachable.error;
  const hasNews = ({ status }: { status: string }) => status === "upstream" || status === "both";
  const withNews = compared.flatMap(({ files }) => files.filter(hasNews).map(({ path }) => path));
  const importersOf = withNews.length > 0 ? await findImporters(workspace.root, config, withNews) : () => [];
  const items = [];
  for (const { name, files, error } of compared) {
    const importedBy = importersOf(files.filter(hasNews).map(({ path }) => path));
    const diffs = [];
    for (const { local, restyled, ...file } of files) {
      const upstream = await restyled();
      const diff = upstream === undefined ? "" : lineDiff(local ?? "", upstream, full);
      diffs.push({ ...file, ...(diff && { diff }) });
    }
    items.push({
      name,
      files: diffs,
      ...(importedBy.length > 0 && { importedBy }),
      ...(error && { error: error.message }),
    });
  }
  return { items, ...workspace.provenance() };
}
