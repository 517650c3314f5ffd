import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const searchChunks = defineTool({
  name: "search_chunks",
  description: "Find ready-made HTML chunks by keywords, best first.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({
    query: z.string(),
    kind: z.enum(["block", "panel", "page"]).optional(),
    limit: z.int().min(1).default(20),
  }),
  async run({ query, kind: wanted, limit }) {
    const library = await import("@core/adia-compose/library");
    const hits = library.searchChunks(query, { limit, filter: ({ kind }) => kind === (wanted ?? kind) });
    const results = hits.map(({ item: { name, kind, primary, description }, score }) => ({
      name,
      kind,
      primary,
      score,
      description,
    }));
    return { query, count: results.length, results };
  },
});
