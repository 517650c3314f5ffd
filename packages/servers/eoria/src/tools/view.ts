import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { name, open, project } from "../workspace.ts";

export const view = defineTool({
  name: "view_component",
  description: "Show one item: what it needs, where its files would go, and any usage example.",
  toolset: "browse",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ name, source: z.boolean().optional().describe("Include the code"), project }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.viewComponent(workspace, args);
  },
});
