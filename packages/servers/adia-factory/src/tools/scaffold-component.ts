import { defineTool } from "@core/mcp-kit";
import { OUT_ALIASES, scaffoldFields, withAliases } from "../arguments.ts";

export const scaffoldComponent = defineTool({
  name: "scaffold_component",
  description: "Write a light-DOM custom element and its CSS in outDir/components/<tag>.",
  toolset: "scaffold",
  effect: "destructive",
  idempotent: true,
  input: withAliases({ ...OUT_ALIASES, name: ["tag"] }, scaffoldFields),
  async run(args, context) {
    const { scaffoldComponent } = await import("@core/adia-app/scaffold");
    return scaffoldComponent({ ...args, outDir: context.resolvePath(args.outDir), boundary: context.boundary });
  },
});
