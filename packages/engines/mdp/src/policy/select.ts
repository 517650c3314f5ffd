import { isObject } from "@core/json";
import { textsOf } from "../json.ts";
import type { PolicyCard } from "../model.ts";
import { remembered } from "../remembered.ts";
import { readings } from "../search/query.ts";
import { fold, termsOf } from "../search/terms.ts";

export interface PolicyFilter {
  /** All must be present. */
  tags?: string[];
  owner?: string;
  scope?: string;
  /** Words to rank by. */
  query?: string;
}

const plain = (name: string) => fold(name.trim()).replace(/^[@#]/, "");

export function filterPolicies(policies: PolicyCard[], { tags = [], owner, scope, query }: PolicyFilter): PolicyCard[] {
  const kept = policies.filter((policy) => {
    const has = (policy.tags ?? []).map(plain);
    const owners = [policy.metadata?.owner, policy.metadata?.author, policy.aoi?.owners, policy.owner]
      .flatMap(textsOf)
      .map(plain);
    return (
      tags.every((tag) => has.includes(plain(tag))) &&
      (!owner || owners.includes(plain(owner))) &&
      (!scope || policy.scope === scope)
    );
  });
  return query?.trim() ? rank(kept, query) : kept;
}

function valuesOf(value: unknown): string[] {
  return typeof value === "string"
    ? [value]
    : isObject(value) || Array.isArray(value)
      ? Object.values(value).flatMap(valuesOf)
      : [];
}

const termSet = (value: unknown) => new Set(valuesOf(value).flatMap(termsOf));
const termsIn = remembered((policy: PolicyCard) => ({
  all: termSet(policy),
  head: termSet([policy.id, policy.title, policy.tags]),
}));

/** A project has few policies, so they are scored directly: rare terms count most, and twice in an id, title or tag. */
function rank(policies: PolicyCard[], query: string): PolicyCard[] {
  const read = policies.map((policy) => ({ policy, ...termsIn(policy), score: 0 }));
  for (const { groups, byPrefix } of readings(query)) {
    for (const group of groups) {
      const holds = (terms: Set<string>) =>
        group.every((term) => (byPrefix ? [...terms].some((each) => each.startsWith(term)) : terms.has(term)));
      const holders = read.filter(({ all }) => holds(all));
      for (const holder of holders)
        holder.score += Math.log(1 + read.length / holders.length) * (holds(holder.head) ? 2 : 1);
    }
    if (read.some(({ score }) => score > 0)) break;
  }
  return read
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ policy }) => policy);
}
