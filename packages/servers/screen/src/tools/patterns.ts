import { defineTool } from "@core/mcp-kit";
import { DOCUMENT_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";

export const patterns = defineTool({
  name: "screen_patterns",
  description:
    "Get a whole screen to start from, such as a dashboard, inbox or checkout, then edit it. With no arguments, lists every name.",
  toolset: "convert",
  effect: "read",
  input: z.object({
    query: z.string().max(2000).optional().describe("The kind of screen, in words. Give this or name."),
    name: z.string().max(200).optional(),
    to: z.enum(DOCUMENT_FORMATS).default("wireweave"),
  }),
  run: async (options) => ({ ...(await (await import("../patterns.ts")).findPatterns(options)) }),
  document: ({ best }) => best?.output,
  caveats: ({ best }) => best,
});
