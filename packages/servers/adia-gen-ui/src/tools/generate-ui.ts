import { anyObject, defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { DIALECTS, messagesOf, needsOneOf, sessionId } from "../arguments.ts";
import { lineageOf, previousOf, record } from "../executions.ts";
import { leanOutcome } from "../lean.ts";
import { findModel } from "../model.ts";

export const generateUi = defineTool({
  name: "generate_ui",
  description:
    "Get valid A2UI for a screen. Best: pass wireframe, which is drawn exactly. An intent alone gives a stock screen of that kind, or the widgets it lists; if confidence is low, edit the returned wireframe and send it back. Then preview_ui and refine_ui by executionId.",
  toolset: "generate",
  effect: "write",
  openWorld: true,
  input: z.object({
    wireframe: z
      .string()
      .optional()
      .describe(
        'Wireweave text: page "Join" { card "Join" { input "Email" required select "Plan" ["Free", "Pro"] button "Join" primary } }. Also: header sidebar main row col tabs{tab} modal title text nav{item} table[[…]] badge avatar image, placeholder chart=bar labels=[…] data=[…]. assemble_context tier 2 has the rest.',
      ),
    intent: z.string().optional().describe("Such as: kanban board; or: Sign-up with Name, Email and a Join button"),
    screen: anyObject().optional().describe("Or a sketch: {title, items: [{kind, label, options…}]}."),
    mode: z.enum(["instant", "pro", "thinking", "stream"]).default("instant").describe("All but instant ask a model."),
    dialect: z.enum(DIALECTS).optional().describe("Default: adia."),
    surfaceId: z.string().max(200).default("default"),
    sessionId: sessionId(),
    executionId: z.string().optional().describe("Go on from this result."),
    currentCanvas: jsonText().optional().describe("Go on from these messages."),
  }),
  async run({ intent: asked, mode, executionId, sessionId, currentCanvas, ...options }, context) {
    const isDesigned = options.wireframe !== undefined || options.screen !== undefined;
    if (asked === undefined && !isDesigned) throw needsOneOf("wireframe", "intent", "screen");
    const intent = asked ?? "";
    const notes: string[] = [];
    const model = mode === "instant" ? undefined : await findModel(context);
    const previous = await previousOf(
      context,
      currentCanvas ? {} : { executionId, sessionId },
      executionId ? undefined : notes,
    );
    const canvas = isDesigned ? undefined : (currentCanvas ?? previous?.body);
    const edited =
      canvas && (await (await import("@core/adia-compose/refine")).continueFrom(canvas, intent, options, model));
    if (edited) {
      const about = { intent, ...lineageOf(previous), alignment: edited.alignment };
      return record(context, edited.outcome, about, { sessionId, previous });
    }
    const { generate } = await import("@core/adia-compose/generate");
    const { outcome, about } = await generate(intent, options, mode === "instant" ? undefined : { model });
    if (canvas) outcome.warnings.unshift("The intent changes nothing on the earlier screen, so this is a new one.");
    outcome.warnings.push(...notes);
    return record(context, outcome, { intent, ...about }, { sessionId, previous });
  },
  lean: leanOutcome,
  // A screen that shows nothing of the request is only a placeholder.
  document: (made) =>
    made.validation.checks.some(({ name, score }) => name === "intentAlignment" && score === 0)
      ? undefined
      : messagesOf(made),
});
