import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

export const exportFigma = defineTool({
  name: "wireweave_export_figma",
  description: "Export a wireframe as Figma-style nodes with auto layout, text and fills.",
  toolset: "render",
  effect: "read",
  input: z.object({ source: sourceText() }),
  async run({ source }) {
    const language = await engine();
    return language.withDocument(source, language.exportFigma);
  },
  passed: succeeded,
});
