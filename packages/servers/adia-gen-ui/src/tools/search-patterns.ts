import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const searchPatterns = defineTool({
  name: "search_patterns",
  description: "Find compositions by keywords, best first, each with its components, as many as fit.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({
    query: z.string(),
    limit: z.int().min(1).default(5),
    semantic: z.boolean().default(false).describe("Ignored: synonyms always count."),
    remix: z.boolean().default(false).describe("Put first a template made for the query."),
  }),
  async run({ query, limit, remix }, { budget }) {
    const hits = (await import("@core/adia-compose/library")).searchCompositions(query, { limit });
    const found = hits.map(({ item: { name, description, domain, template }, score }) => ({
      name,
      description,
      domain,
      template,
      score,
    }));
    // A whole screen is long, so there may be room for fewer than were asked for.
    while (found.length > 1 && JSON.stringify(found).length > budget * (remix ? 0.5 : 1)) found.pop();
    if (!remix) return found;
    const { outcome, about } = await (await import("@core/adia-compose/generate")).generate(query);
    const made = {
      name: "remix",
      description: query,
      domain: about.domain,
      template: outcome.messages.find((each) => each.components)?.components,
    };
    return about.alignment ? [{ ...made, score: found[0]?.score ?? 0 }, ...found] : found;
  },
});
