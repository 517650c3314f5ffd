import { UserError } from "@core/diagnostics";
import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { DIALECTS, messagesOf, needsOneOf, sessionId } from "../arguments.ts";
import { lineageOf, previousOf, record } from "../executions.ts";
import { leanOutcome } from "../lean.ts";
import { findModel } from "../model.ts";

export const refineUi = defineTool({
  name: "refine_ui",
  description:
    "Change a screen in words: add, remove, rename, move, change a kind, make required, or fix. Untouched ids are kept. Give executionId, sessionId or previousMessages.",
  toolset: "generate",
  effect: "write",
  openWorld: true,
  input: z.object({
    intent: z.string().describe("Such as: add Phone after Email, and make Plan radio buttons"),
    executionId: z.string().optional(),
    sessionId: sessionId(),
    previousMessages: jsonText().optional(),
    validationErrors: jsonText().optional().describe("JSON list of faults to mend."),
    dialect: z.enum(DIALECTS).optional().describe("Default: the document's own."),
  }),
  async run({ intent, executionId, sessionId, previousMessages, validationErrors, dialect }, context) {
    if (!(executionId || sessionId || previousMessages))
      throw needsOneOf("executionId", "sessionId", "previousMessages");
    const previous = await previousOf(context, previousMessages ? {} : { executionId, sessionId });
    const document = previousMessages ?? previous?.body;
    if (!document)
      throw new UserError("NOT_FOUND", `The session "${sessionId}" has no screen yet. Call generate_ui with it first.`);
    const { refine } = await import("@core/adia-compose/refine");
    const options = { dialect, reportedErrors: validationErrors };
    const { outcome, alignment } = await refine(document, intent, options, await findModel(context));
    return record(context, outcome, { intent, ...lineageOf(previous), alignment }, { sessionId, previous });
  },
  lean: leanOutcome,
  document: messagesOf,
});
