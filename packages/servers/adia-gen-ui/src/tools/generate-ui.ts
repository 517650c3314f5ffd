import { anyObject, defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { DIALECTS, messagesOf, sessionId } from "../arguments.ts";
import { lineageOf, previousOf, record } from "../executions.ts";
import { findModel } from "../model.ts";

export const generateUi = defineTool({
  name: "generate_ui",
  description:
    "Describe a screen in words and get valid A2UI. Name its fields, options, columns and buttons. Needs no model. Read warnings, then preview_ui and refine_ui by executionId.",
  toolset: "generate",
  effect: "write",
  openWorld: true,
  input: z.object({
    intent: z.string().describe("Such as: Sign-up with Name, Email, a Plan choice (Free, Pro) and a Join button"),
    screen: anyObject()
      .optional()
      .describe(
        "Built instead of the intent: {title, items: [{kind, label, options…}]}. assemble_context gives the format.",
      ),
    mode: z.enum(["instant", "pro", "thinking", "stream"]).default("instant").describe("All but instant ask a model."),
    dialect: z.enum(DIALECTS).optional().describe("Default: adia."),
    surfaceId: z.string().max(200).default("default"),
    sessionId: sessionId(),
    executionId: z.string().optional().describe("Go on from this result."),
    currentCanvas: jsonText().optional().describe("Go on from these messages."),
  }),
  async run({ intent, mode, executionId, sessionId, currentCanvas, ...options }, context) {
    const model = mode === "instant" ? undefined : await findModel(context);
    const previous = await previousOf(context, currentCanvas ? {} : { executionId, sessionId });
    const canvas = options.screen ? undefined : (currentCanvas ?? previous?.body);
    const edited =
      canvas && (await (await import("@core/adia-compose/refine")).continueFrom(canvas, intent, options, model));
    if (edited) {
      const about = { intent, ...lineageOf(previous), alignment: edited.alignment };
      return record(context, edited.outcome, about, { sessionId, previous });
    }
    const { generate } = await import("@core/adia-compose/generate");
    const { outcome, about } = await generate(intent, options, mode === "instant" ? undefined : { model });
    if (canvas) outcome.warnings.unshift("The intent changes nothing on the earlier screen, so this is a new one.");
    return record(context, outcome, { intent, ...about }, { sessionId, previous });
  },
  document: messagesOf,
});
