import { isAbsolute, relative } from "node:path";
import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { projectFolder, useResolver } from "../project.ts";
import { abridged, ok, paging, rangeOf, roomBeside, warningsOf } from "../replies.ts";

const SHOWN_PATHS = 20;

export const policyForFiles = defineTool({
  name: "policy_for_files",
  description: "List the policies that apply to these files. Call it before you edit or review them.",
  toolset: "policy",
  effect: "read",
  input: z.object({
    paths: z
      .array(z.string().min(1).max(4096))
      .min(1)
      .max(5000)
      .describe("From the project's root; they need not exist"),
    role: z.string().optional().describe("Such as pr or developer"),
    ...paging,
  }),
  async run({ paths, role, ...range }, context) {
    const { coveredPaths } = await import("@core/mdp");
    const { policies, faults } = await (await useResolver(context)).findAll();
    const root = await projectFolder(context);
    const relativePaths = paths.map((path) => (isAbsolute(path) ? relative(root, path) : path));
    const applying = policies
      .filter(({ roles }) => !role || roles.includes(role.toLowerCase()))
      .map(({ policy }) => ({ policy, covered: coveredPaths(policy, relativePaths) }))
      .filter(({ covered }) => covered.length > 0)
      .map(({ policy, covered }) => ({
        policy: abridged(policy, ["id", "version", "scope", "role", "title"], "policy_get", context),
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
