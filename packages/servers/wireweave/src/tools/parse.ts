import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

export const parse = defineTool({
  name: "wireweave_parse",
  description: "Parse a wireframe into its syntax tree, with positions.",
  toolset: "check",
  effect: "read",
  input: z.object({ source: sourceText() }),
  run: async ({ source }) => (await engine()).parse(source),
  passed: succeeded,
});
