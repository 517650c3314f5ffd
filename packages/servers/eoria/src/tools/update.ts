import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const update = defineTool({
  name: "update_components",
  description:
    "Bring installed items up to date, merging with local edits. A conflict leaves its file alone and shows both sides.",
  toolset: "install",
  effect: "destructive",
  idempotent: true,
  openWorld: true,
  input: z.strictObject({
    names: z.array(name).optional().describe("Default: all"),
    dryRun: z.boolean().optional(),
    resolved: z.boolean().optional().describe("You merged the conflicts by hand: keep those files"),
    project,
  }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.updateComponents(workspace, args);
  },
  passed: ({ ok }) => ok,
});
