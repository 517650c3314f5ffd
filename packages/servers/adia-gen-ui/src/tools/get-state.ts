import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { store } from "../store.ts";

export const getState = defineTool({
  name: "get_state",
  description: "Give a composed page's plan, HTML and history.",
  toolset: "compose",
  effect: "read",
  input: z.object({ state_id: z.string() }),
  async run({ state_id }, context) {
    const { id, summary, body, createdAt } = await (await context.use(store)).get("state", state_id);
    return { state_id: id, ...summary, intent: summary.intent ?? null, ...body, created_at: createdAt };
  },
});
