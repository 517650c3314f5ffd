import { DIALECTS } from "@core/a2ui/dialects";
import { anyObject, defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { failedChecks } from "../lean.ts";

export const validateSchema = defineTool({
  name: "validate_schema",
  description: "Check an A2UI document, with its Adia properties and style. Lists every fault with a fix.",
  toolset: "validate",
  effect: "read",
  input: z.preprocess(
    (args) => ({ messages: Object(args).document, ...Object(args) }),
    z.object({
      messages: jsonText().describe("JSON: an array of messages, one message, or JSONL."),
      dialect: z.enum(["auto", ...DIALECTS]).default("auto"),
      catalog: anyObject().optional().describe("A custom catalog to check against."),
      partial: z.boolean().default(false).describe("It updates a surface made earlier."),
    }),
  ),
  run: async ({ messages, ...options }) =>
    (await import("@core/adia-compose/check")).validateWithCatalog(messages, options),
  lean: failedChecks,
  passed: ({ valid }) => valid,
});
