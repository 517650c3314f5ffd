import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const update = defineTool({
  name: "update_components",
  description:
    "Bring items up to date, merging with local edits in the project's format. Where lines clash, yours stay and both sides are shown.",
  toolset: "install",
  effect: "destructive",
  idempotent: true,
  openWorld: true,
  input: z.strictObject({
    names: z.array(name).optional().describe("Default: all"),
    dryRun: z.boolean().optional(),
    resolved: z.boolean().optional().describe("You settled the conflicts that were shown"),
    project,
  }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.updateComponents(workspace, args);
  },
  passed: ({ ok }) => ok,
});
