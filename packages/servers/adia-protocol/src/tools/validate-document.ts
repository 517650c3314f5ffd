import { DIALECTS } from "@core/a2ui/dialects";
import { anyObject, defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";

export const validateDocument = defineTool({
  name: "validate_document",
  description: "Check an A2UI document, Adia or standard. Lists every fault with its JSON Pointer and a fix.",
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
  run: async ({ messages, ...options }) => (await import("@core/a2ui")).validateDocument(messages, options),
  lean: (verdict) => ({ ...verdict, checks: verdict.checks?.filter(({ passed }) => !passed) }),
  passed: ({ valid }) => valid,
});
