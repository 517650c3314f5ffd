import { defineTool, page } from "@core/mcp-kit";
import { POLICY_SCOPES } from "@core/mdp/model";
import * as z from "zod";
import { useRulebook } from "../project.ts";
import { abridged, ok, paging, rangeOf, roomBeside, warningsOf } from "../replies.ts";

export const policySearch = defineTool({
  name: "policy_search",
  description: "Find the team's policies by words, tags, owner or scope. With no argument, lists them all.",
  toolset: "policy",
  effect: "read",
  input: z.object({
    query: z.string().optional(),
    tags: z.array(z.string()).optional().describe("All must match"),
    owner: z.string().optional(),
    scope: z.enum(POLICY_SCOPES).optional(),
    ...paging,
  }),
  async run(args, context) {
    const { filterPolicies } = await import("@core/mdp");
    const { rules, faults } = await useRulebook(context);
    const { tags, owner, scope } = args;
    const found = filterPolicies(
      rules.map((each) => each.policy),
      args,
    );
    const cards = found.map((card) =>
      abridged(card, ["id", "version", "scope", "role", "title", "tags", "file"], "policy_get", context),
    );
    const others = { filters: { tags, owner, scope }, ...warningsOf(faults) };
    const { items, ...position } = page(cards, rangeOf(args, 10, context), roomBeside(others, context));
    return ok({ policies: items, ...position, ...others });
  },
});
