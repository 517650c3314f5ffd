import { defineTool, fitBudget } from "@core/mcp-kit";
import { CAPSULE_KINDS } from "@core/mdp/model";
import * as z from "zod";
import { useHoldings, useMemory } from "../project.ts";
import {
  capsuleInReply,
  ok,
  pageKeys,
  paging,
  rangeOf,
  related,
  roomBeside,
  warningsOf,
  watching,
} from "../replies.ts";

const ECHOED_CHARACTERS = 1000;
/** A caller that gives `related` reads passages, so a capsule of over a quarter of this is left to memory_get. */
const LEAN_BUDGET = 4000;

export const memorySearch = defineTool({
  name: "memory_search",
  description:
    "Search the team's notes and decision records by a question, words, a path or an identifier. It matches words, not meaning, so always give related. Best first; a doubtful hit is marked weak.",
  toolset: "memory",
  effect: "read",
  input: z.object({
    query: z.string(),
    related,
    filters: z
      .looseObject({ kind: z.enum(CAPSULE_KINDS).optional(), team: z.string().max(200).optional() })
      .optional()
      .describe("Other keys must match metadata"),
    ...paging,
  }),
  async run({ query, related, filters = {}, ...args }, context) {
    const { statedTitle } = await import("@core/mdp/memory");
    const memory = await useMemory(context);
    const { records, faults: unread } = await useHoldings(context);
    const range = rangeOf(args, 10, context);
    const { kind, team, ...rest } = filters;
    const options = { kind, team, metadata: metadataFilter(rest), related, records, ...range };
    const { hits, total, faults, indexFault, unknownKeys } = await memory.search(query, options, watching(context));
    const { warnings = [] } = warningsOf([
      ...(indexFault ? [indexFault] : []),
      ...faults,
      ...unread.filter(({ isRecord }) => isRecord),
    ]);
    if (unknownKeys.length > 0)
      warnings.push(
        `No match has ${unknownKeys.slice(0, 10).join(" or ")} in its metadata. Filter by kind, team or a key of metadata.`,
      );
    const isDoubtful =
      query.trim() !== "" && range.offset === 0 && !related?.length && hits.every(({ isWeak }) => isWeak);
    const others = {
      query: query.length > ECHOED_CHARACTERS ? `(${query.length} characters)` : query,
      filters,
      ...(total === 0 && { store: memory.backend.location }),
      ...(isDoubtful && {
        hint: "Nothing matches well. Search again with related: other words that the answer may use.",
      }),
      ...(warnings.length > 0 && { warnings }),
    };
    const size = related ? { budget: Math.min(LEAN_BUDGET, context.budget) } : context;
    const found = hits.map(({ capsule, field, passage, isWeak, supersededBy }) => {
      const isRecord = records.get(capsule.id) !== undefined;
      const title = statedTitle(capsule)?.slice(0, 200);
      return {
        capsule: isRecord ? { ...capsule, context: { title } } : capsuleInReply(capsule, size),
        hit: {
          id: capsule.id,
          file: isRecord ? capsule.id : memory.backend.fileOf?.(capsule.id),
          title: title === passage ? undefined : title,
          status: capsule.metadata?.status,
          field,
          passage,
          weak: isWeak || undefined,
          superseded_by: supersededBy,
        },
      };
    });
    const shown = fitBudget(found, roomBeside(others, context));
    return ok({
      capsules: shown.map((each) => each.capsule),
      ...pageKeys(total, range.offset, shown.length),
      hits: shown.map((each) => each.hit),
      ...others,
    });
  },
});

/** `{owner}`, `{metadata: {owner}}` and `{"metadata.owner"}` say the same. */
function metadataFilter({ metadata, ...plain }: Record<string, unknown>) {
  const nested = typeof metadata === "object" ? metadata : { metadata };
  const given = Object.entries({ ...plain, ...nested }).filter(([, value]) => value != null);
  return Object.fromEntries(given.map(([key, value]) => [key.replace(/^metadata\./, ""), value]));
}
