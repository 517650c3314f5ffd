import { defineTool } from "@core/mcp-kit";
import { DOCUMENT_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";
import { sourceArguments, sourceText } from "../source.ts";

export const convert = defineTool({
  name: "screen_convert",
  description: "Turn a design into another format. losses names whatever the target cannot hold.",
  toolset: "convert",
  effect: "read",
  input: z.object({
    ...sourceArguments,
    to: z.enum(DOCUMENT_FORMATS),
    page: z.coerce.string().optional().describe("Only this page: its title, id or number."),
  }),
  run: async ({ from, to, page, ...given }, context) =>
    (await import("@core/screen-formats")).convert(await sourceText(given, context), { from, to, page }),
  passed: ({ valid }) => valid,
  document: (result) => (result.valid ? result.output : undefined),
});
