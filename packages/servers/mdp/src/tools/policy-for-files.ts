import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { projectFolder, useRulebook } from "../project.ts";
import { abridged, ok, paging, projectPaths, rangeOf, roomBeside, warningsOf } from "../replies.ts";

const SHOWN_PATHS = 20;

export const policyForFiles = defineTool({
  name: "policy_for_files",
  description:
    "Read in full the rules that apply to these files or folders: policy cards, AGENTS.md, and Cursor, Copilot and Claude rules.",
  toolset: "policy",
  effect: "read",
  input: z.object({
    paths: projectPaths.min(1).max(5000).describe("From the project's root; they need not exist"),
    role: z.string().optional().describe("Such as pr or developer"),
    ...paging,
  }),
  async run({ paths, role, ...range }, context) {
    const { coveredPaths, targetsIn } = await import("@core/mdp");
    const { rules, faults } = await useRulebook(context);
    const targets = targetsIn(await projectFolder(context), paths);
    const applying = rules
      .filter(({ roles }) => !role || !roles || roles.includes(role.toLowerCase()))
      .map(({ policy }) => ({ policy, covered: coveredPaths(policy, targets) }))
      .filter(({ covered }) => covered.length > 0)
      .map(({ policy, covered }) => ({
        policy: abridged(policy, ["id", "version", "scope", "role", "title", "file"], "policy_get", context),
        match: {
          id: policy.id,
          paths: covered.slice(0, SHOWN_PATHS),
          ...(covered.length > SHOWN_PATHS && { total: covered.length }),
        },
      }));
    const others = warningsOf(faults);
    const { items, ...position } = page(applying, rangeOf(range, 50, context), roomBeside(others, context));
    return ok({
      policies: items.map((item) => item.policy),
      matches: items.map((item) => item.match),
      ...position,
      ...others,
    });
  },
});
