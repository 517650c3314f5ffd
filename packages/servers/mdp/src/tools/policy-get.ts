import { errorCode } from "@core/diagnostics";
import { defineTool } from "@core/mcp-kit";
import { CHANNELS } from "@core/mdp/model";
import * as z from "zod";
import { useResolver, useRulebook } from "../project.ts";
import { ok } from "../replies.ts";

export const policyGet = defineTool({
  name: "policy_get",
  description:
    "Read one policy card, with its hash and signature checked. Gives the stable version unless told otherwise.",
  toolset: "policy",
  effect: "read",
  input: z.object({
    id: z.string().trim().describe("Such as ios.swift.no-force-unwrap, or a rule file's path"),
    version: z.string().trim().optional(),
    channel: z.enum(CHANNELS).optional(),
  }),
  async run({ id, version, channel }, context) {
    const { contentHash, isDeprecated, policyUri } = await import("@core/mdp");
    // Results and capsules name a policy as policy://org/<id>@<version> or <id>@<version>, and agents pass those on.
    const [name = "", pinned] = id.replace(/^policy:\/\/[^/]*\//, "").split("@");
    const resolver = await useResolver(context);
    const { policy, integrity, file, skipped } = await resolver
      .find(name.toLowerCase(), { version: version ?? pinned, channel })
      .catch(async (error) => {
        if (!["NOT_FOUND", "INVALID_ID"].includes(errorCode(error) ?? "")) throw error;
        const { rules, deprecated } = await useRulebook(context);
        const rule = [...rules, ...deprecated].find(
          (each) => !each.roles && (each.file === id || each.policy.id === name.toLowerCase()),
        );
        if (!rule) throw error;
        return { ...rule, integrity: { hash: "unverified", contentHash: contentHash(rule.policy) }, skipped: [] };
      });
    const warnings = [
      ...skipped,
      ...(isDeprecated(policy) ? ["This policy is deprecated, and applies to no file."] : []),
    ];
    return ok({ policy, uri: policyUri(policy), file, integrity, ...(warnings.length > 0 && { warnings }) });
  },
});
