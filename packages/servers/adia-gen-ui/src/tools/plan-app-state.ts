import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { needsOneOf } from "../arguments.ts";
import { findModel } from "../model.ts";

export const planAppState = defineTool({
  name: "plan_app_state",
  description: "Plan the entities, views, data model and actions of a described screen.",
  toolset: "plan",
  effect: "read",
  openWorld: true,
  input: z.object({ prompt: z.string().optional(), intent: z.string().optional().describe("The same as prompt.") }),
  async run({ prompt, intent = prompt }, context) {
    if (!intent) throw needsOneOf("prompt", "intent");
    const { designByModel, designByRules } = await import("@core/adia-compose/generate");
    const byRules = designByRules(intent);
    const model = byRules.alignment < 1 || byRules.starter ? await findModel(context) : undefined;
    const { screen, engine, warnings } = model ? await designByModel(intent, model, byRules) : byRules;
    return { ...(await import("@core/adia-compose/reference")).planAppState(intent, screen), engine, warnings };
  },
});
