import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const add = defineTool({
  name: "add_components",
  description:
    "Copy items and their dependencies into the project, with their CSS and env keys. Adopts files already there, and names imports that do not resolve. Installs no package: run installCommand yourself.",
  toolset: "install",
  effect: "destructive",
  idempotent: true,
  openWorld: true,
  input: z.strictObject({
    names: z.array(name).min(1).max(20),
    overwrite: z.boolean().optional().describe("Replace differing files; edits are backed up"),
    dryRun: z.boolean().optional(),
    project,
  }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.addComponents(workspace, args);
  },
});
