import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { needsOneOf } from "../arguments.ts";
import { findModel } from "../model.ts";

export const planAppState = defineTool({
  name: "plan_app_state",
  description: "Plan the entities, views, data model and actions of a wireframe, or of a described screen.",
  toolset: "plan",
  effect: "read",
  openWorld: true,
  input: z.object({
    prompt: z.string().optional(),
    intent: z.string().optional().describe("The same as prompt."),
    wireframe: z.string().optional().describe("As for generate_ui, with a page for each view."),
  }),
  async run({ prompt, intent = prompt, wireframe }, context) {
    if (!intent && !wireframe) throw needsOneOf("prompt", "intent", "wireframe");
    const { byModel, design } = await import("@core/adia-compose/generate");
    const drawn = await design(intent ?? "", { wireframe });
    const model = !wireframe && (drawn.confidence === "low" || drawn.pattern) ? await findModel(context) : undefined;
    const { planAppState } = await import("@core/adia-compose/reference");
    return planAppState(intent ?? "", model ? await byModel(intent ?? "", model, drawn) : drawn);
  },
});
