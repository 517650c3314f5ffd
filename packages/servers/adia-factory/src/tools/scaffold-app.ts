import { FRAMEWORKS, SHELLS } from "@core/adia-app/vocabulary";
import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { OUT_ALIASES, scaffoldFields, withAliases } from "../arguments.ts";

export const scaffoldApp = defineTool({
  name: "scaffold_app",
  description: "Write a new Adia app in outDir/<slug>. A spa runs offline with no install.",
  toolset: "scaffold",
  effect: "destructive",
  idempotent: true,
  input: withAliases(OUT_ALIASES, {
    ...scaffoldFields,
    mode: z.enum(["spa", "ssr"]).default("spa"),
    framework: z.enum(FRAMEWORKS).optional().describe("Needed for ssr."),
    shell: z.enum(SHELLS).default("none"),
  }),
  async run(args, context) {
    const { scaffoldApp } = await import("@core/adia-app/scaffold");
    return scaffoldApp({ ...args, outDir: context.resolvePath(args.outDir) });
  },
});
