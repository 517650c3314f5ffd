import { defineTool, fitBudget } from "@core/mcp-kit";
import { CAPSULE_KINDS } from "@core/mdp/model";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { ok, pageKeys, paging, rangeOf, roomBeside, warningsOf, watching } from "../replies.ts";

export const memoryList = defineTool({
  name: "memory_list",
  description: "List capsules, newest first, a line each. Expired and superseded ones are marked.",
  toolset: "memory",
  effect: "read",
  input: z.object({
    kind: z.enum(CAPSULE_KINDS).optional(),
    team: z.string().optional(),
    status: z.string().optional().describe("metadata.status"),
    prefix: z.string().optional().describe("Start of the id"),
    ...paging,
  }),
  async run(args, context) {
    const { isExpired } = await import("@core/mdp");
    const memory = await useMemory(context);
    const range = rangeOf(args, 50, context);
    const { hits, total, faults, indexFault } = await memory.search(
      "",
      { ...args, ...range, includeExpired: true },
      watching(context),
    );
    const lines = hits.map(({ capsule, passage, supersededBy }) => ({
      id: capsule.id,
      kind: capsule.kind,
      version: capsule.version,
      updated_at: capsule.updated_at ?? capsule.created_at,
      status: capsule.metadata?.status,
      summary: passage,
      superseded_by: supersededBy,
      ...(isExpired(capsule) && { expired: true }),
    }));
    const others = { store: memory.backend.location, ...warningsOf(indexFault ? [indexFault, ...faults] : faults) };
    const capsules = fitBudget(lines, roomBeside(others, context));
    return ok({ capsules, ...pageKeys(total, range.offset, capsules.length), ...others });
  },
});
