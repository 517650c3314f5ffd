import { defineTool } from "@core/mcp-kit";
import { SOURCE_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";

export const guide = defineTool({
  name: "screen_guide",
  description: "Learn how to write a screen, and what each format keeps of it. Read it before a first design.",
  toolset: "convert",
  effect: "read",
  input: z.object({ format: z.enum(SOURCE_FORMATS).default("wireweave") }),
  run: async ({ format }) => (await import("@core/screen-formats/guide")).guide(format),
});
