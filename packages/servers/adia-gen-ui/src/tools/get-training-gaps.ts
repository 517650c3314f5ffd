import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { store } from "../store.ts";

export const getTrainingGaps = defineTool({
  name: "get_training_gaps",
  description: "List the intents that were not understood or were rated low.",
  toolset: "feedback",
  effect: "read",
  input: z.object({ offset: z.int().min(0).default(0) }),
  async run({ offset }, context) {
    const gaps = await (await import("@core/adia-compose/store")).trainingGaps(await context.use(store));
    const { items, ...rest } = page(gaps, { offset }, context.budget);
    return { gaps: items, ...rest };
  },
});
