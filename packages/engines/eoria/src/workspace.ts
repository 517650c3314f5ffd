import { relative, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import { CONFIG_FILE, type Config, DEFAULTS, tidyPath } from "./project/config.ts";
import { has, locate, nearestPackage } from "./project/locate.ts";
import { readSettings } from "./project/settings.ts";
import { Downloads, isRemote } from "./registry/downloads.ts";
import { Registry } from "./registry/registry.ts";

export interface WorkspaceOptions {
  /** Where to look for the project. Relative `registry` and `docsUrl` folders start here too. */
  cwd: string;
  /** An app's folder, from `cwd`, where a monorepo has several. */
  project?: string;
  registry?: string;
  docsUrl?: string;
  /** Where replies are kept for use offline. Without it, nothing is kept. */
  cacheDir?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Throws for a path that this caller may not touch. */
  guard?(path: string): unknown;
  /** Whether the Prettier or Biome that the project has installed may be run, with its config and plugins. Default: true. */
  runsPrettier?: boolean;
  /** Takes the nearest package as the project, configured or not, as `init` must. */
  here?: boolean;
}

/** A project and its registry, as they are for one command or call. */
export interface Workspace {
  root: string;
  options: WorkspaceOptions;
  config?: Config;
  /** Why there is no usable config, other than its absence. */
  problem?: UserError;
  registry: Registry;
  /** Keys for a result that say where it came from, where that is not plain. */
  provenance(): { project?: string; stale?: true; notes?: string[] };
}

/** The registry that the caller named. A folder is stored as seen from the config, which is where it is read from. */
export function registryToStore(root: string, { registry, cwd }: WorkspaceOptions): string | undefined {
  if (!registry || isRemote(registry) || resolve(root, registry) === resolve(cwd, registry)) return registry;
  return tidyPath(relative(root, resolve(cwd, registry)));
}

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const start = resolve(options.cwd, options.project ?? ".");
  options.guard?.(start);
  const { root, workspaces } = options.here ? { root: nearestPackage(start), workspaces: [] } : await locate(start);
  options.guard?.(root);
  let config: Config | undefined;
  let problem: UserError | undefined;
  try {
    config = await readSettings(root, registryToStore(root, options));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problem = error;
  }
  if (workspaces.length > 1) {
    problem = new UserError(
      "SEVERAL_PROJECTS",
      `${root} holds several eoria projects: ${workspaces.join(", ")}. Choose one with "project" (on the command line, --cwd).`,
      { projects: workspaces },
    );
  }
  const given = options.registry ?? config?.registry ?? DEFAULTS.registry;
  const downloads = new Downloads(options);
  const registry = new Registry(
    given,
    isRemote(given) ? given : resolve(options.registry ? options.cwd : root, given),
    root,
    downloads,
  );
  const provenance = () => ({
    ...(workspaces.length === 1 && { project: root }),
    ...(downloads.staleNote && { stale: true as const, notes: [downloads.staleNote] }),
  });
  return { root, options, config, problem, registry, provenance };
}

/** For what works outside a project. A named registry answers even where the project is in doubt. */
export function optionalConfig({ root, config, problem, options }: Workspace): Config | undefined {
  // With no eoria.json, the fault is in a file that does not name the registry.
  if (problem && (problem.code === "SEVERAL_PROJECTS" ? !options.registry : has(root, CONFIG_FILE))) throw problem;
  return config;
}

export function requireConfig({ config, problem, root }: Pick<Workspace, "config" | "problem" | "root">): Config {
  if (config) return config;
  throw (
    problem ??
    new UserError(
      "NO_PROJECT",
      `There is no ${CONFIG_FILE} in ${root}. Run \`eoria init\` in your app's folder, or point --cwd at it.`,
    )
  );
}
