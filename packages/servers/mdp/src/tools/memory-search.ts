import { defineTool, fitBudget } from "@core/mcp-kit";
import { CAPSULE_KINDS } from "@core/mdp/model";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { capsuleInReply, ok, pageKeys, paging, rangeOf, roomBeside, warningsOf, watching } from "../replies.ts";

const ECHOED_CHARACTERS = 1000;

export const memorySearch = defineTool({
  name: "memory_search",
  description:
    "Search the team's memory with words, a question, a path or an identifier. Best first, with the matching passage of each. Use it before you decide something.",
  toolset: "memory",
  effect: "read",
  input: z.object({
    query: z.string(),
    filters: z.object({ kind: z.enum(CAPSULE_KINDS).optional(), team: z.string().max(200).optional() }).optional(),
    ...paging,
  }),
  async run({ query, filters = {}, ...args }, context) {
    const memory = await useMemory(context);
    const range = rangeOf(args, 10, context);
    const { hits, total, faults } = await memory.search(query, { ...filters, ...range }, watching(context));
    const others = {
      query: query.length > ECHOED_CHARACTERS ? `(${query.length} characters)` : query,
      filters,
      ...(total === 0 && { store: memory.backend.location }),
      ...warningsOf(faults),
    };
    const found = hits.map(({ capsule, field, passage, supersededBy }) => ({
      capsule: capsuleInReply(capsule, context),
      hit: { id: capsule.id, field, passage, superseded_by: supersededBy },
    }));
    const shown = fitBudget(found, roomBeside(others, context));
    return ok({
      capsules: shown.map((each) => each.capsule),
      ...pageKeys(total, range.offset, shown.length),
      hits: shown.map((each) => each.hit),
      ...others,
    });
  },
});
