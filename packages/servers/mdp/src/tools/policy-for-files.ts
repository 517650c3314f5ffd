import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { useRulesAt } from "../project.ts";
import { abridged, ok, paging, projectPaths, rangeOf, roomBeside, warningsOf } from "../replies.ts";

const SHOWN_PATHS = 20;

export const policyForFiles = defineTool({
  name: "policy_for_files",
  description:
    "Read in full the rules that apply to these files or folders: policy cards, AGENTS.md, and each host's rule files.",
  toolset: "policy",
  effect: "read",
  input: z.object({
    paths: projectPaths.min(1).max(5000).describe("From the project's root; they need not exist"),
    role: z.string().optional().describe("Such as pr or developer"),
    ...paging,
  }),
  async run({ paths, role, ...range }, context) {
    const { describeSkipped, rulesFor, withoutMirrors } = await import("@core/mdp");
    const { root, targets, warnings, rulebook } = await useRulesAt(context, paths);
    const found = rulesFor(root, rulebook, targets, role);
    const applying = withoutMirrors(found.applying).map(({ rule: { policy }, covered, mirrors, restIn }) => ({
      policy: abridged(policy, ["id", "version", "scope", "role", "title", "file"], "policy_get", context),
      match: {
        id: policy.id,
        paths: covered.slice(0, SHOWN_PATHS),
        ...(covered.length > SHOWN_PATHS && { total: covered.length }),
        also_in: mirrors,
        rest_in: restIn,
      },
    }));
    warnings.push(...(warningsOf(rulebook.faults).warnings ?? []));
    const skipped = found.skipped.slice(0, SHOWN_PATHS).map((each) => describeSkipped(root, each));
    const others = { ...(skipped.length > 0 && { skipped }), ...(warnings.length > 0 && { warnings }) };
    const { items, ...position } = page(applying, rangeOf(range, 50, context), roomBeside(others, context));
    return ok({
      policies: items.map((item) => item.policy),
      matches: items.map((item) => item.match),
      ...position,
      ...others,
    });
  },
});
