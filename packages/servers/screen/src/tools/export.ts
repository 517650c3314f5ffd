import { resolve } from "node:path";
import { defineTool, kitSettings } from "@core/mcp-kit";
import { CODE_FORMATS } from "@core/screen-code/names";
import * as z from "zod";
import { readConfig } from "../config.ts";
import { sourceArguments, sourceText } from "../source.ts";

export const exportCode = defineTool({
  name: "screen_export",
  description:
    "Write a design into a project as working code with typed data and awaited actions. react uses Tailwind and shadcn/ui. Again, it merges design changes into edited files. Then follow next.",
  toolset: "export",
  effect: "destructive",
  idempotent: true,
  input: z.object({
    ...sourceArguments,
    to: z.enum(CODE_FORMATS),
    outDir: z.string().min(1).describe("The folder for the files, such as src/screens."),
    routesDir: z.string().min(1).optional().describe("The router's folder for route files, such as app."),
    overwrite: z.boolean().optional().describe("Replace edited files, keeping copies."),
    resolved: z.boolean().optional().describe("The last conflicts are dealt with."),
    dryRun: z.boolean().optional().describe("Write nothing."),
  }),
  async run({ source, path, outDir, routesDir, ...options }, context) {
    const [{ exportScreen }, { components = {}, folder }] = await Promise.all([
      import("@core/screen-code"),
      readConfig(context, outDir),
    ]);
    const located = Object.entries(components).map(([key, each]) => [
      key,
      { ...each, from: each.from.startsWith(".") ? resolve(folder, each.from) : each.from },
    ]);
    return exportScreen(await sourceText({ source, path }, context), {
      ...options,
      outDir: context.resolvePath(outDir),
      routesDir: routesDir && context.resolvePath(routesDir),
      components: Object.fromEntries(located),
      runsFormatter: context.transport !== "http" && !context.setting(kitSettings.readOnly),
      projectDir: context.resolvePath("."),
      boundary: context.boundary,
    });
  },
  passed: (reply) => reply.valid && !reply.conflicts && reply.skipped.length === 0,
});
