import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { open, project } from "../workspace.ts";

export const doctor = defineTool({
  name: "run_doctor",
  description: "Check the project's setup, with a remedy for each fault. Fixes nothing.",
  toolset: "project",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ project }),
  async run({ project }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.runDoctor(workspace);
  },
  passed: ({ ok }) => ok,
});
