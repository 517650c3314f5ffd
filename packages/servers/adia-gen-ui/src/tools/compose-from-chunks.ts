import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { dialect, maxAttempts, messagesOf, needsOneOf, plan } from "../arguments.ts";
import { leanOutcome } from "../lean.ts";
import { findModel } from "../model.ts";
import { store } from "../store.ts";

export const composeFromChunks = defineTool({
  name: "compose_from_chunks",
  description:
    "Assemble a page from ready-made chunks, by an intent or a plan. For a screen with your own labels, use generate_ui.",
  toolset: "compose",
  effect: "write",
  openWorld: true,
  input: z.object({ intent: z.string().optional(), plan: plan(), max_attempts: maxAttempts(), dialect: dialect() }),
  async run({ intent, plan, max_attempts: attempts, dialect }, context) {
    if (!intent && !plan) throw needsOneOf("intent", "plan");
    const { composeFromIntent, composeFromPlan } = await import("@core/adia-compose/chunks");
    const made = plan
      ? await composeFromPlan(plan, dialect)
      : await composeFromIntent(intent ?? "", { dialect, attempts, model: await findModel(context) });
    const summary = { intent, plan: made.plan, ops_history: [], parent_state_id: null };
    const { id } = await (await context.use(store)).add("state", { summary, body: { html: made.html } });
    return { state_id: id, ...made };
  },
  lean: leanOutcome,
  document: messagesOf,
});
