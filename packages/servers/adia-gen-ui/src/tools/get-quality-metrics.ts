import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { store } from "../store.ts";

export const getQualityMetrics = defineTool({
  name: "get_quality_metrics",
  description: "Give the mean score and rating of stored screens, by domain and pattern.",
  toolset: "feedback",
  effect: "read",
  input: z.object({}),
  run: async (_, context) => (await import("@core/adia-compose/store")).qualityMetrics(await context.use(store)),
});
