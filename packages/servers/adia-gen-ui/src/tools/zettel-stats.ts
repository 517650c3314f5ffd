import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const zettelStats = defineTool({
  name: "zettel_stats",
  description: "Count the compositions, chunks and components, by domain and kind.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({}),
  run: async () => (await import("@core/adia-compose/library")).libraryStats(),
});
