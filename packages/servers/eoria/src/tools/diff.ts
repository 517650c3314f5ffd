import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const diff = defineTool({
  name: "diff_components",
  description: "Show how installed files (-) differ from the registry (+).",
  toolset: "project",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ names: z.array(name).optional().describe("Default: all"), project }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.diffComponents(workspace, args);
  },
});
