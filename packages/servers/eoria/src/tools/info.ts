import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import pkg from "../../package.json";
import { open, project } from "../workspace.ts";

export const info = defineTool({
  name: "get_project_info",
  description: "Show the project's config, packages and installed items, with which files are edited or outdated.",
  toolset: "project",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ project }),
  async run({ project }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.projectInfo(workspace, pkg.version);
  },
});
