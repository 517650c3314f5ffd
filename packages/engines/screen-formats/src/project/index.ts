// A design becomes files in a project.
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { detect, read, write } from "../index.ts";
import type { CodeFormat, SourceFormat } from "../names.ts";
import type { File } from "../shared/format.ts";
import type { Loss } from "../shared/losses.ts";
import { type Project, projectAround } from "./read.ts";
import { save } from "./save.ts";

export interface ExportOptions {
  /** Detected when absent. */
  from?: SourceFormat;
  to: CodeFormat;
  outDir: string;
  /** Replace files that differ. */
  overwrite?: boolean;
  /** Say what would be written, and write nothing. */
  dryRun?: boolean;
  /** The project's root where no package.json lies above `outDir`. By default, the working folder. */
  projectDir?: string;
  /** A folder above which nothing is read. */
  boundary?: string;
}

export interface Needs {
  components: string[];
  packages: string[];
}

export type Exported = { from: SourceFormat; to: CodeFormat } & (
  | { valid: false; diagnostics: object[] }
  | {
      valid: true;
      dryRun?: true;
      /** The paths are from here. */
      root: string;
      written: string[];
      skipped: string[];
      /** How many files were there already, as they would be written. */
      unchanged: number;
      entry: string;
      needs: Needs;
      next: string[];
      losses: Loss[];
    }
);

function needsOf(files: File[], { packages, shadcn }: Project): Needs {
  const sources = new Set(
    files.flatMap(({ text }) =>
      [...text.matchAll(/^(?:import .*|\}) from "([^.].*)";$/gm)].map(([, source = ""]) => source),
    ),
  );
  const ui = `${shadcn?.ui ?? "@/components/ui"}/`;
  const components = [...sources].filter((source) => source.startsWith(ui)).map((source) => source.slice(ui.length));
  return {
    components: components.filter((name) => !shadcn?.has(name)).sort(),
    packages: ["react", "react-native", "lucide-react", "recharts"].filter(
      (name) => sources.has(name) && !packages.has(name),
    ),
  };
}

function stepsFor(
  to: CodeFormat,
  { components, packages }: Needs,
  project: Project,
  entry: string,
  outDir: string,
): string[] {
  if (to === "adia-app") return [`Run npm start in ${outDir || "."}. There is nothing to install.`];
  return [
    to === "react" && !project.shadcn && `${project.run} shadcn@latest init`,
    components.length > 0 && `${project.run} shadcn@latest add ${components.join(" ")}`,
    packages.length > 0 && `${project.add} ${packages.join(" ")}`,
    `Render the default export of ${entry}. It takes no props.`,
  ].filter((step) => typeof step === "string");
}

export async function exportScreen(source: string, options: ExportOptions): Promise<Exported> {
  const { from = detect(source), to, dryRun } = options;
  const reading = await read(from, source);
  if (!reading.valid) return { from, to, valid: false, diagnostics: reading.diagnostics };
  const base = resolve(options.projectDir ?? ".");
  const outDir = resolve(base, options.outDir);
  const project = await projectAround(to === "adia-app" ? dirname(outDir) : outDir, base, options.boundary);
  const { files, losses } = await write(to, reading.screen, {
    rsc: project.packages.has("next"),
    ...project.shadcn,
    name: basename(outDir).trim().slice(0, 60) || undefined,
  });
  const saved = await save(files, outDir, options);
  const shown = (path: string) => relative(project.root, path).replaceAll(sep, "/");
  const entry = shown(join(outDir, files[0]?.path ?? ""));
  const needs = to === "adia-app" ? { components: [], packages: [] } : needsOf(files, project);
  const next = stepsFor(to, needs, project, entry, shown(outDir));
  const actions = files.find(
    ({ path, text }) => /(^|src\/)actions\.[jt]s$/.test(path) && text.includes(": notConnected("),
  );
  if (actions) next.push(`Connect the actions in ${shown(join(outDir, actions.path))}.`);
  if (saved.skipped.length > 0)
    next.unshift(
      "The files in skipped differ from the design's and were kept. Export to another outDir to compare, or set overwrite to replace them.",
    );
  return {
    from,
    to,
    valid: true,
    ...(dryRun && { dryRun }),
    root: project.root,
    written: saved.written.map(shown),
    skipped: saved.skipped.map(shown),
    unchanged: saved.unchanged.length,
    entry,
    needs,
    next,
    losses: [...reading.losses, ...losses],
  };
}
