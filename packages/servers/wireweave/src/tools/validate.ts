import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText } from "../language.ts";

export const validate = defineTool({
  name: "wireweave_validate",
  description: "Check a wireframe after each edit. Lists every fault with its line, column and fix.",
  toolset: "check",
  effect: "read",
  input: z.object({
    source: sourceText(),
    strict: z.boolean().default(false).describe("Unknown attributes and values are errors, not warnings."),
  }),
  run: async ({ source, strict }) => (await engine()).validate(source, { strict }),
  passed: ({ valid }) => valid,
});
