import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { store } from "../store.ts";

const stars = () => z.number().min(1).max(5);

export const submitFeedback = defineTool({
  name: "submit_feedback",
  description: "Rate a generated screen from 1 to 5. Ratings feed the metrics and gaps.",
  toolset: "feedback",
  effect: "write",
  input: z.object({
    executionId: z.string(),
    rating: stars(),
    intentAlignment: stars().optional(),
    visualQuality: stars().optional(),
    componentChoice: stars().optional(),
    userEdited: z.boolean().optional(),
    shouldBePattern: z.boolean().optional(),
    editSummary: z.string().optional(),
    notes: z.string().optional(),
    suggestedName: z.string().optional(),
  }),
  async run({ executionId, rating, shouldBePattern, ...body }, context) {
    const records = await context.use(store);
    const { intent, domain, pattern } = (await records.get("execution", executionId)).summary;
    await records.add("feedback", { summary: { executionId, rating, shouldBePattern, intent, domain, pattern }, body });
    return { recorded: true, executionId, totalEntries: (await records.summaries("feedback")).length };
  },
});
