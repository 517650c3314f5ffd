import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine } from "../language.ts";

export const listComponents = defineTool({
  name: "wireweave_list_components",
  description: "List the elements of the language, each with its attributes and an example.",
  toolset: "learn",
  effect: "read",
  input: z.object({
    category: z
      .string()
      .optional()
      .describe("layout, grid, container, text, input, display, data, feedback, overlay, navigation or annotation."),
  }),
  run: async ({ category }) => (await engine()).listComponents(category),
  passed: ({ count }) => count > 0,
});
