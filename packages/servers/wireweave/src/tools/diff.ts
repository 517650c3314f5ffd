import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

export const diff = defineTool({
  name: "wireweave_diff",
  description: "Compare two wireframes by structure: what was added, removed, changed or moved.",
  toolset: "check",
  effect: "read",
  input: z.object({
    oldSource: sourceText("oldSource"),
    newSource: sourceText("newSource"),
    ignoreAttributes: z.boolean().default(false),
    ignoreOrder: z.boolean().default(false),
  }),
  run: async ({ oldSource, newSource, ...options }) => (await engine()).diff(oldSource, newSource, options),
  passed: succeeded,
});
