import { UserError } from "@core/diagnostics";
import { plain } from "@core/merge";
import { structuredPatch } from "diff";
import { Additions } from "../additions/additions.ts";
import { isEnvFile } from "../additions/env-file.ts";
import type { Config } from "../project/config.ts";
import { findImporters } from "../project/sources.ts";
import type { Item } from "../registry/registry.ts";
import { fetchEach } from "../registry/resolve.ts";
import { requireConfig, type Workspace } from "../workspace.ts";
import { LABELS, matches, readBytes, statusOf } from "./content.ts";
import { Draft, installedKeys } from "./draft.ts";
import { confined } from "./paths.ts";
import { byOwner, placeFiles } from "./placement.ts";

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
  const additions = await Additions.of(workspace, draft);
  return Promise.all(
    keys.map(async (name) => {
      const item = fetched.get(name);
      const placed =
        item && !(item instanceof UserError)
          ? await placeFiles(workspace, config, item).catch((error: Error) => error)
          : item;
      const { owned, envFiles } = byOwner(Array.isArray(placed) ? placed : []);
      const upstream = new Map(owned.map(({ path, content }) => [path, content]));
      const recorded = config.installed.get(name) ?? new Map<string, string>();
      const files = [];
      for (const path of new Set([...upstream.keys(), ...recorded.keys()])) {
        const real = confined(workspace, config, path);
        const local = (await readBytes(real))?.toString();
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
        const diff = async (full: boolean) => {
          const other = isEnvFile(real) ? undefined : await restyled();
          return other === undefined ? "" : lineDiff(local ?? "", other, full);
        };
        files.push({ path, status, label: LABELS[status], diff });
      }
      const shared =
        item && !(item instanceof UserError) && Array.isArray(placed)
          ? await additions.compare(item, envFiles).catch((error: Error) => error)
          : [];
      for (const { path, status, diff } of Array.isArray(shared) ? shared : [])
        files.push({ path, status, label: LABELS[status], diff: async () => diff });
      return { name, files, error: [placed, shared].find((each) => each instanceof Error) };
    }),
  );
}

/** What the items want in the project's stylesheet and env files, and is not there. */
export async function lackingAdditions(workspace: Workspace, config: Config, items: Item[]) {
  const additions = await Additions.of(workspace, new Draft(workspace, config));
  const found: { item: string; path: string; lacking: string[] }[] = [];
  for (const item of items) {
    const { envFiles } = byOwner(await placeFiles(workspace, config, item).catch(() => []));
    for (const { path, lacking } of await additions.compare(item, envFiles))
      if (lacking.length > 0) found.push({ item: item.key, path, lacking });
  }
  return found;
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
    for (const { diff: diffOf, ...file } of files) {
      const diff = await diffOf(full);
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
