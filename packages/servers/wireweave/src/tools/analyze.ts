import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

const section = z.boolean().default(true);

export const analyze = defineTool({
  name: "wireweave_analyze",
  description: "Measure a wireframe: element counts, depth, accessibility, complexity and layout.",
  toolset: "check",
  effect: "read",
  input: z.object({
    source: sourceText(),
    includeComponentBreakdown: section,
    includeAccessibility: section,
    includeComplexity: section,
    includeLayout: section,
    includeContent: section,
  }),
  async run({ source, ...options }) {
    const language = await engine();
    return language.withDocument(source, (document) => language.analyze(document, options));
  },
  passed: succeeded,
});
