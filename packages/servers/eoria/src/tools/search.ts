import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { filters, open } from "../workspace.ts";

export const search = defineTool({
  name: "search_components",
  description: "Find components by name or by what they should do, best first. Empty items means that nothing fits.",
  toolset: "browse",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ query: z.string().min(1), ...filters }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    const result = await engine.searchComponents(workspace, args);
    const shown = page(result.items, { offset: args.offset, limit: 25 }, context.budget);
    return shown.items.length === shown.total ? result : { ...result, ...shown };
  },
});
