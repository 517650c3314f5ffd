// A design becomes files in a project.
import { basename, dirname, isAbsolute, join, posix, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files";
import { type Conflict, type Formatter, plain, projectFormatter } from "@core/merge";
import { detect, read } from "@core/screen-formats";
import type { SourceFormat } from "@core/screen-formats/names";
import type { Loss } from "@core/screen-formats/shared";
import type { CodeFormat } from "../names.ts";
import { formatted, isFormattable, printCode } from "../write.ts";
import type { CodeFile, OwnComponent } from "../writer.ts";
import { conventionsOf, projectAround, slashed } from "./read.ts";
import { checkPlace, type Placed, save } from "./save.ts";
import { installSteps, lacking, mendingSteps, mountSteps, type Needs } from "./steps.ts";
import { type ExportRecord, hashOf, Store } from "./store.ts";

export interface ExportOptions {
  /** Detected when absent. */
  from?: SourceFormat;
  to: CodeFormat;
  outDir: string;
  /** The folder of the project's router that gets a file for each page. Later exports remember it. */
  routesDir?: string;
  /** Replace edited files and bring back deleted ones. A copy of each edited file is kept. */
  overwrite?: boolean;
  /** The conflicts of the last export have been dealt with. */
  resolved?: boolean;
  /** Say what would be written, and write nothing. */
  dryRun?: boolean;
  /** By a kind or a design's component, the project's own. A `from` that starts with a dot is from `projectDir`. */
  components?: Record<string, OwnComponent>;
  /** False keeps the project's Prettier or Biome, and so its plugins, from being run. */
  runsFormatter?: boolean;
  /** The project's root where no package.json lies above `outDir`. By default, the working folder. */
  projectDir?: string;
  /** A folder above which nothing is read. */
  boundary?: string;
}

export type Exported = { from: SourceFormat; to: CodeFormat } & (
  | { valid: false; diagnostics: object[] }
  | {
      valid: true;
      dryRun?: true;
      /** The paths are from here. */
      root: string;
      written: string[];
      /** No export recorded them, or they need such a file. They were left alone. */
      skipped: string[];
      /** These are absent when they are empty. The first has the edited files that took the design's changes. */
      merged?: string[];
      conflicts?: (Conflict & { path: string })[];
      removed?: string[];
      /** The user deleted them, and they stay deleted. */
      deleted?: string[];
      /** The design no longer has them, but they were edited or are still imported. */
      kept?: string[];
      /** What `overwrite` replaced. */
      copies?: string[];
      /** How many files needed no change. */
      unchanged: number;
      entry: string;
      needs: Needs;
      next: string[];
      losses: Loss[];
    }
);

const FORMATTED_AT_ONCE = 8;

/** The files with their paths from the store's home, as the project would format them. One that has not changed is not formatted again. */
async function placed(files: CodeFile[], outDir: string, store: Store, record: ExportRecord, formatter?: Formatter) {
  const fromHome = (path: string) => posix.join(slashed(store.home, outDir), path);
  let isUnformatted = false;
  const fresh = async (path: string, file: CodeFile) => {
    const text = await formatted(file);
    const own = formatter && isFormattable(file) ? await formatter.format(path, text) : text;
    isUnformatted ||= own === undefined;
    return own ?? text;
  };
  const place = async (file: CodeFile): Promise<Placed> => {
    const [path, hash] = [fromHome(file.path), hashOf(file.text)];
    const last =
      record.files[path] === hash && !record.conflicts.includes(path)
        ? await store.read(store.basePath(path))
        : undefined;
    return { ...file, path, hash, text: last ? plain(last) : await fresh(path, file), needs: file.needs.map(fromHome) };
  };
  const texts: Placed[] = [];
  while (texts.length < files.length)
    texts.push(...(await Promise.all(files.slice(texts.length, texts.length + FORMATTED_AT_ONCE).map(place))));
  return { texts, isUnformatted };
}

function componentsFrom(outDir: string, base: string, components: ExportOptions["components"] = {}) {
  const fromOutDir = (from: string) =>
    from.startsWith(".") || isAbsolute(from) ? `./${slashed(outDir, resolve(base, from))}` : from;
  return Object.fromEntries(
    Object.entries(components).map(([key, each]) => [key, { ...each, from: fromOutDir(each.from) }]),
  );
}

export async function exportScreen(source: string, options: ExportOptions): Promise<Exported> {
  const { from = detect(source), to, dryRun, runsFormatter = true } = options;
  const reading = await read(from, source);
  if (!reading.valid) return { from, to, valid: false, diagnostics: reading.diagnostics };
  const base = resolve(options.projectDir ?? ".");
  const outDir = resolve(base, options.outDir);
  const isOwnProject = to === "adia-app";
  const project = await projectAround(isOwnProject ? dirname(outDir) : outDir, base, options.boundary);
  const home =
    !isOwnProject && isInside(outDir, project.root) && !slashed(project.root, outDir).startsWith("../")
      ? project.root
      : outDir;
  const store = new Store(home, outDir);
  const shown = (path: string) => slashed(project.root, join(home, path));
  checkPlace(join(outDir, ".screen", "version"), [outDir]);

  return store.open(dryRun, async () => {
    const record = await store.record();
    const remembered = record.routesDir === undefined ? undefined : store.locate(record.routesDir);
    const routesDir = options.routesDir === undefined ? remembered : resolve(base, options.routesDir);
    if (routesDir && !isOwnProject && !isInside(routesDir, home))
      throw new UserError("OUTSIDE", `routesDir must lie in the project of outDir, which is ${home}.`);
    const conventions = await conventionsOf(project, to, outDir, routesDir);
    const { files, losses, names } = await printCode(to, reading.screen, {
      ...conventions,
      name: basename(outDir).trim().slice(0, 60) || undefined,
      components: componentsFrom(outDir, base, options.components),
      folder: slashed(home, outDir),
      known: record.names,
    });
    const formatter = runsFormatter && home === project.root && !isOwnProject ? projectFormatter(home) : undefined;
    const { texts, isUnformatted } = await placed(files, outDir, store, record, formatter);
    const folders = [outDir, routesDir, remembered].filter((folder) => folder !== undefined);
    const saved = await save(texts, store, record, { ...options, folders, formatter });
    const open = new Set([
      ...saved.conflicts.map(({ path }) => path),
      ...record.conflicts.filter((path) => saved.skipped.includes(path)),
    ]);
    if (!dryRun)
      await store.commit({
        routesDir: routesDir && slashed(home, routesDir),
        names,
        files: saved.files,
        conflicts: [...open],
      });

    const needs = isOwnProject ? { components: [], packages: [] } : lacking(files, project);
    const isFirst = Object.keys(record.files).length === 0 || routesDir !== remembered;
    const toConnect = [...saved.written, ...saved.merged].filter(
      (path) =>
        /(^|\/)(data|actions)\.[jt]s$/.test(path) &&
        /: (notConnected\(|async \(\) => samples\b)/.test(String(store.changes.get(path))),
    );
    const lists = (["merged", "removed", "deleted", "kept", "copies"] as const).filter((key) => saved[key].length > 0);
    return {
      from,
      to,
      valid: true,
      ...(dryRun && { dryRun }),
      root: project.root,
      written: saved.written.map(shown),
      skipped: saved.skipped.map(shown),
      ...Object.fromEntries(lists.map((key) => [key, saved[key].map(shown)])),
      ...(saved.conflicts.length > 0 && {
        conflicts: saved.conflicts.map((each) => ({ ...each, path: shown(each.path) })),
      }),
      unchanged: saved.unchanged.length,
      entry: shown(texts[0]?.path ?? ""),
      needs,
      next: [
        ...mendingSteps(saved, shown),
        ...(isUnformatted ? ["The project's formatter failed or took too long. Run it on the new files."] : []),
        ...installSteps(to, needs, project),
        ...(isFirst
          ? mountSteps(to, project, conventions.router, `${slashed(project.root, outDir)}/`.replace(/^\//, ""))
          : []),
        ...toConnect.map((path) => `Connect the ${posix.parse(path).name} in ${shown(path)}.`),
        ...(isFirst ? [`Commit ${shown(".screen")} with the code, so that the next export can merge.`] : []),
      ],
      losses: [...reading.losses, ...losses],
    };
  });
}
