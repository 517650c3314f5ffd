import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { FileFault, PolicyCard } from "../model.ts";
import { policyUri } from "./card.ts";
import type { LoadedPolicy, PolicyRegistry, Wanted } from "./registry.ts";

export interface ResolverOptions {
  /** In order of precedence. */
  registries: PolicyRegistry[];
  /** Default: the project's configured channel, or stable. */
  defaultChannel?: string;
}

export interface Resolution {
  policies: PolicyCard[];
  policyIds: string[];
  snapshotTime: string;
  channel: string;
  degraded: boolean;
  metadata: {
    resolvedAt: string;
    resolvedBy: string;
    precedence: string[];
    failures?: { id: string; reason: string }[];
  };
}

export function createResolver(options: ResolverOptions): PolicyResolver {
  return new PolicyResolver(options);
}

/** Several registries as one. The first with a valid card wins. */
export class PolicyResolver {
  constructor(private readonly options: ResolverOptions) {}

  async resolve(request: {
    roles: Record<string, string | string[]>;
    channel?: string;
    snapshotTime?: string;
  }): Promise<Resolution> {
    const policies: PolicyCard[] = [];
    const failures: { id: string; reason: string }[] = [];
    for (const id of [...new Set(Object.values(request.roles).flat())].sort()) {
      try {
        policies.push((await this.find(id, { channel: request.channel })).policy);
      } catch (error) {
        failures.push({ id, reason: errorMessage(error) });
      }
    }
    const resolvedAt = new Date().toISOString();
    const degraded = failures.length > 0;
    return {
      policies,
      policyIds: policies.map(policyUri),
      snapshotTime: request.snapshotTime ?? resolvedAt,
      channel: request.channel ?? this.options.defaultChannel ?? "stable",
      degraded,
      metadata: {
        resolvedAt,
        resolvedBy: "mdp-mcp",
        precedence: this.options.registries.map((each) => each.basePath),
        ...(degraded && { failures }),
      },
    };
  }

  /** `skipped` says why earlier registries that hold the policy could not serve it. */
  async find(
    id: string,
    { version, channel = this.options.defaultChannel }: Wanted = {},
  ): Promise<LoadedPolicy & { skipped: string[] }> {
    const errors: unknown[] = [];
    const telling = () => errors.filter((error) => errorCode(error) !== "NOT_FOUND");
    for (const registry of this.options.registries) {
      try {
        return { ...(await registry.load(id, { version, channel })), skipped: telling().map(errorMessage) };
      } catch (error) {
        errors.push(error);
      }
    }
    throw (
      telling()[0] ?? errors[0] ?? new UserError("NOT_FOUND", `Policy not found: ${id}. The resolver has no registry.`)
    );
  }

  /** The current card of every policy, by id. `roles` holds the roles that a project's config gives it. */
  async findAll(): Promise<{
    policies: (LoadedPolicy & { roles: string[] })[];
    faults: FileFault[];
    requiresSignatures: boolean;
  }> {
    let requiresSignatures = false;
    const found = new Map<string, LoadedPolicy & { roles: string[] }>();
    const faults: FileFault[] = [];
    for (const registry of this.options.registries) {
      const all = await registry.loadAll(this.options.defaultChannel);
      faults.push(...all.faults);
      requiresSignatures ||= all.requiresSignatures;
      for (const each of all.policies.filter(({ policy }) => !found.has(policy.id))) {
        const assigned = [...all.roles]
          .filter(([, ids]) => ids.some((id) => id.split("@")[0] === each.policy.id))
          .map(([role]) => role);
        found.set(each.policy.id, { ...each, roles: [each.policy.role, ...assigned] });
      }
    }
    return {
      policies: [...found.values()].sort((a, b) => (a.policy.id < b.policy.id ? -1 : 1)),
      faults,
      requiresSignatures,
    };
  }
}
