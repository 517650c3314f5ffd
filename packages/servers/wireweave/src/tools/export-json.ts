import { defineTool, type Reply, reply } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

/** Indentation multiplies the size of a deep tree, so a longer export stays compact. */
const LONGEST_INDENTED = 1_000_000;

export const exportJson = defineTool({
  name: "wireweave_export_json",
  description: "Export a wireframe as a plain JSON tree for other programs.",
  toolset: "render",
  effect: "read",
  input: z.object({
    source: sourceText(),
    includeLocations: z.boolean().default(false),
    prettyPrint: z.boolean().default(true),
    includeEmptyAttributes: z.boolean().optional(),
  }),
  async run({ source, prettyPrint, ...options }, { budget }): Promise<object | Reply> {
    const language = await engine();
    const data = language.withDocument(source, (document) => language.exportJson(document, options));
    if (!data.success || !prettyPrint || JSON.stringify(data).length > LONGEST_INDENTED) return data;
    const text = JSON.stringify(data, null, 2);
    return text.length > budget ? data : reply({ data, text });
  },
  passed: succeeded,
});
