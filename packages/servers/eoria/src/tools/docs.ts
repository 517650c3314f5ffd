import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { open, project } from "../workspace.ts";

export const docs = defineTool({
  name: "get_docs",
  description: "Read a docs page as Markdown, or with no topic their index.",
  toolset: "browse",
  effect: "read",
  openWorld: true,
  input: z.strictObject({ topic: z.string().optional().describe("e.g. button, start/theming"), project }),
  async run({ project, ...args }, context) {
    const [engine, workspace] = await open(context, project);
    return engine.getDocs(workspace, args);
  },
});
