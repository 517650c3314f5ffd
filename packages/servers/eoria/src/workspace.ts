import { join } from "node:path";
import type { Workspace } from "@core/eoria";
import { type Context, kitSettings } from "@core/mcp-kit";
import * as z from "zod";
import { settings } from "./settings.ts";

export const name = z.string().min(1);
export const project = z.string().optional().describe("App folder, in a monorepo");
export const filters = {
  type: z.enum(["ui", "block"]).optional(),
  namespace: z.string().optional().describe("A registry of components.json, e.g. @acme"),
  offset: z.number().int().min(0).optional(),
  project,
};

/** The project is looked for on each call, so one that is created later is noticed. */
export async function open(
  context: Context,
  project: string | undefined,
): Promise<[typeof import("@core/eoria"), Workspace]> {
  const engine = await import("@core/eoria");
  const { setting, signal, dataDir, projectDir, resolvePath, host } = context;
  const options = {
    project,
    signal,
    cacheDir: join(dataDir, "cache"),
    guard: resolvePath,
    // Prettier runs the project's config and plugins, which a remote or read-only caller must not set off.
    runsPrettier: context.transport !== "http" && !setting(kitSettings.readOnly),
    registry: setting(settings.registry),
    docsUrl: setting(settings.docsUrl),
    timeoutMs: setting(settings.timeoutMs),
  };
  const here = await engine.openWorkspace({
    ...options,
    cwd: projectDir ?? process.cwd(),
    project: project?.startsWith("~") ? resolvePath(project) : project,
  });
  if (here.config || here.problem || projectDir || project) return [engine, here];
  // Some hosts start a server in the home folder, and say separately what the user has open.
  for (const root of (await host.roots?.().catch(() => [])) ?? []) {
    const there = await engine.openWorkspace({ ...options, cwd: process.cwd(), project: root }).catch(() => undefined);
    if (there?.config || there?.problem) return [engine, there];
  }
  return [engine, here];
}
