import { textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { isCapsuleId, parseCapsuleId } from "./id.ts";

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
