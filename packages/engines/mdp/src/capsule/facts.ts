import { listOf, textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { isCapsuleId, parseCapsuleId } from "./id.ts";

const TITLE_LENGTH = 100;

const word = (value: unknown) => (typeof value === "string" ? value.replaceAll("\0", "").trim() : "");
const time = (value: unknown) => (typeof value === "string" ? Date.parse(value) : Number.NaN);

/** What filters and ordering need. A stored capsule may break any rule but that of its id, so nothing is assumed. */
export function factsOf(capsule: StateCapsule) {
  const { team, kind } = parseCapsuleId(capsule.id);
  const expiry = typeof capsule.ttl === "number" ? time(capsule.created_at) + capsule.ttl * 1000 : Number.NaN;
  return {
    kind: word(capsule.kind).toLowerCase() || kind,
    team,
    contextTeam: word(capsule.context?.team).toUpperCase(),
    status: word(capsule.metadata?.status).toLowerCase(),
    touchedAt: time(capsule.updated_at) || time(capsule.created_at) || 0,
    expiresAt: Number.isFinite(expiry) ? expiry : undefined,
    supersedes: [...new Set(textsOf(capsule.supersedes))].filter((id) => isCapsuleId(id) && id !== capsule.id),
  };
}

export function isExpired(capsule: StateCapsule): boolean {
  return (factsOf(capsule).expiresAt ?? Number.POSITIVE_INFINITY) <= Date.now();
}

export function statedTitle({ context, metadata, title }: StateCapsule): string | undefined {
  return [context?.title, title, metadata?.title].map(word).find(Boolean);
}

/** One line that names a capsule: its title, or else its first decision, its first prose or its slug. */
export function titleOf(capsule: StateCapsule): string {
  const prose = [listOf(capsule.decisions)[0]?.question, ...Object.values(capsule.context ?? {})].map(word);
  const title = statedTitle(capsule) ?? prose.find((text) => text.includes(" ")) ?? capsule.id.split("/").pop() ?? "";
  const line = title.replace(/\s+/g, " ");
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH).replace(/[\ud800-\udbff]$/, "")}…` : line;
}
