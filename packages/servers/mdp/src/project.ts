import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files/inside";
import { type Context, defineService, kitSettings, type ServerContext, type Setting } from "@core/mcp-kit";
import type { BriefSources, CapsuleStore, Holdings, Memory, PolicyResolver, Repository, Rulebook } from "@core/mdp";
import { settings } from "./settings.ts";

/** Settled by the first call, which may ask the host what folder is open. */
const project = defineService<{ folder?: string }>({ open: () => ({}) });

export const resolverService = defineService<PolicyResolver>({
  async open(context) {
    const { createRegistry, createResolver } = await import("@core/mdp");
    const basePath = pathOf(context, settings.policyPath) ?? join(await mlangFolder(context), "policies");
    return createResolver({
      registries: [createRegistry(basePath, { boundary: await boundaryOf(context, settings.policyPath) })],
    });
  },
});

export const storeService = defineService<CapsuleStore>({
  async open(context) {
    const { createCapsuleStore } = await import("@core/mdp/memory");
    const dsn = context.setting(kitSettings.databaseUrl);
    if (dsn) return createCapsuleStore({ backend: "postgres", dsn });
    return createCapsuleStore({
      backend: "file",
      baseDir: await capsuleFolder(context),
      boundary: await boundaryOf(context, settings.statePath),
      watch: !context.setting(settings.poll),
    });
  },
  close: (store) => store.close(),
});

/** A program that brings its own store and resolver has no repository. */
export const repositoryService = defineService<Repository | undefined>({
  async open(context) {
    const { folder = process.cwd() } = await context.use(project);
    // Neither is a project, and a walk of them would serve every other project's rules.
    if (folder === dirname(folder) || folder === homedir()) return undefined;
    return new (await import("@core/mdp/memory")).Repository(folder, {
      watch: !context.setting(settings.poll),
      isShared: context.boundary !== undefined,
    });
  },
  close: (repository) => repository?.close(),
});

export async function useHoldings(context: Context, root?: string): Promise<Holdings> {
  const folder = await projectFolder(context);
  return (
    (await context.use(repositoryService))?.at(root ?? folder).holdings() ??
    (await import("@core/mdp/memory")).NO_HOLDINGS
  );
}

export async function useRulebook(context: Context, holdings?: Holdings): Promise<Rulebook> {
  const { readRulebook } = await import("@core/mdp");
  return readRulebook(await useResolver(context), holdings ?? (await useHoldings(context)));
}

/** Where a caller's paths lie, and the rules and records of that worktree. */
export async function useRulesAt(context: Context, paths: string[]): Promise<Omit<BriefSources, "memory">> {
  const { locateTargets } = await import("@core/mdp");
  const located = await locateTargets(await projectFolder(context), paths, { mayLeave: !context.boundary });
  const holdings = await useHoldings(context, located.root);
  return { ...located, records: holdings.records, rulebook: await useRulebook(context, holdings) };
}

export async function useResolver(context: Context): Promise<PolicyResolver> {
  await projectFolder(context);
  return context.use(resolverService);
}

export async function useStore(context: Context): Promise<CapsuleStore> {
  await projectFolder(context);
  return context.use(storeService);
}

export async function useMemory(context: Context): Promise<Memory> {
  return (await useStore(context)).memory;
}

export async function projectFolder(context: Context): Promise<string> {
  const found = await context.use(project);
  // Over HTTP the first caller's folder must not become everyone's.
  const roots = async () => (context.transport === "stdio" ? await context.host.roots?.().catch(() => []) : undefined);
  found.folder ??=
    context.projectDir ??
    enclosingProject(process.cwd()) ??
    (await roots())?.[0] ??
    enclosingProject(process.cwd(), ".git") ??
    process.cwd();
  return found.folder;
}

/** The nearest folder that has `mark`, looking no higher than the repository's top, and never up into the home folder. */
function enclosingProject(folder: string, mark = ".mlang"): string | undefined {
  if (existsSync(join(folder, mark))) return folder;
  const parent = dirname(folder);
  return parent === folder || parent === homedir() || existsSync(join(folder, ".git"))
    ? undefined
    : enclosingProject(parent, mark);
}

function pathOf(context: ServerContext, setting: Setting<string | undefined>): string | undefined {
  const path = context.setting(setting)?.replace(/^~(?=$|[\\/])/, homedir());
  // The original reads these from the working folder, and so do we unless a project is named.
  return path && resolve(context.projectDir ?? ".", path);
}

/** Over HTTP, the folder that reads stay in: the project, or a folder elsewhere that a setting names. */
async function boundaryOf(context: ServerContext, setting: Setting<string | undefined>): Promise<string | undefined> {
  if (!context.boundary) return undefined;
  const { folder = context.boundary } = await context.use(project);
  const named = pathOf(context, setting) ?? pathOf(context, settings.basePath);
  if (!named || isInside(named, folder)) return folder;
  // Policies are also looked for beside a .mlang folder.
  return /^(.*?)[\\/]\.mlang([\\/]policies)?$/.exec(named)?.[1] ?? named;
}

export async function mlangFolder(context: ServerContext): Promise<string> {
  const named = pathOf(context, settings.basePath);
  const { folder = process.cwd() } = await context.use(project);
  if (!named && dirname(folder) === folder && !existsSync(join(folder, ".mlang"))) {
    throw new UserError(
      "NO_PROJECT",
      `The server was started in ${folder}, which is no project. Give it the path with --project-dir or MCP_KIT_PROJECT_DIR.`,
    );
  }
  return named ?? join(folder, ".mlang");
}

/** `state.dsn` counts only where the usual folder is absent, so that capsules which were served before stay served. */
export async function capsuleFolder(context: ServerContext): Promise<string> {
  const named = pathOf(context, settings.statePath);
  if (named) return named;
  const mlang = await mlangFolder(context);
  const usual = join(mlang, "state", "capsules");
  if (existsSync(usual)) return usual;
  const { stateDsn } = await (await import("@core/mdp/memory")).readConfig(
    mlang,
    await boundaryOf(context, settings.basePath),
  );
  const configured = stateDsn?.startsWith("file://") && resolve(dirname(mlang), stateDsn.slice("file://".length));
  return configured && existsSync(configured) ? configured : usual;
}
