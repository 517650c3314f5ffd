import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { OUT_ALIASES, scaffoldFields, withAliases } from "../arguments.ts";

export const scaffoldPage = defineTool({
  name: "scaffold_page",
  description:
    "Write a page: its host, its HTML fragment and a setup script. In or beside a scaffolded app, it goes inside that app's shell.",
  toolset: "scaffold",
  effect: "destructive",
  idempotent: true,
  input: withAliases(OUT_ALIASES, {
    ...scaffoldFields,
    duo: z.boolean().default(false).describe("Leave out the script."),
  }),
  async run(args, context) {
    const { scaffoldPage } = await import("@core/adia-app/scaffold");
    return scaffoldPage({ ...args, outDir: context.resolvePath(args.outDir), boundary: context.boundary });
  },
});
