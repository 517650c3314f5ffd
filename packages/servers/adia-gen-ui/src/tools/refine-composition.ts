import { anyObject, defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { dialect, maxAttempts, messagesOf, needsOneOf } from "../arguments.ts";
import { leanOutcome } from "../lean.ts";
import { findModel } from "../model.ts";
import { store } from "../store.ts";

export const refineComposition = defineTool({
  name: "refine_composition",
  description: "Change a composed page, by an intent (add, remove, replace, move) or by ops. Gives a new state.",
  toolset: "compose",
  effect: "write",
  openWorld: true,
  input: z.object({
    state_id: z.string(),
    intent: z.string().optional(),
    ops: z
      .array(anyObject())
      .optional()
      .describe("{type: rebindSlot, appendToSlot, removeFromSlot or replacePage; slot, chunks, indices, page}"),
    max_attempts: maxAttempts(),
    dialect: dialect(),
  }),
  async run({ state_id, intent, ops, max_attempts: attempts, dialect }, context) {
    if (!intent && !ops?.length) throw needsOneOf("intent", "ops");
    const records = await context.use(store);
    const { id: parent_state_id, summary: parent } = await records.get("state", state_id);
    const { refineByIntent, refineByOps } = await import("@core/adia-compose/chunks");
    const made = ops?.length
      ? await refineByOps(parent.plan, ops, dialect)
      : await refineByIntent(parent.plan, intent ?? "", { dialect, attempts, model: await findModel(context) });
    const ops_history = [...parent.ops_history, ...made.ops];
    const summary = { intent: intent ?? parent.intent, plan: made.plan, ops_history, parent_state_id };
    const { id } = await records.add("state", { summary, body: { html: made.html } });
    return { state_id: id, parent_state_id, ...made };
  },
  lean: leanOutcome,
  document: messagesOf,
});
