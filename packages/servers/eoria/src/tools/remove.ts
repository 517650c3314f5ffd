import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const remove = defineTool({
  name: "remove_components",
  description: "Delete installed items. Refuses while one is needed, imported or edited.",
  toolset: "install",
  effect: "destructive",
  idempotent: true,
  openWorld: true,
  input: z.strictObject({
    names: z.array(name).min(1),
    dryRun: z.boolean().optional(),
    force: z.boolean().optional().describe("Remove anyway; edits are backed up"),
    project,
  }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.removeComponents(workspace, args);
  },
  passed: ({ ok }) => ok,
});
