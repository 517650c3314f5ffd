import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { filters, open } from "../workspace.ts";

export const list = defineTool({
  name: "list_components",
  description: "List the registry's components and blocks, and which are installed.",
  toolset: "browse",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ ...filters }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    const result = await engine.listComponents(workspace, args);
    const shown = page(result.items, args, context.budget);
    return shown.items.length === shown.total ? result : { ...result, ...shown };
  },
});
