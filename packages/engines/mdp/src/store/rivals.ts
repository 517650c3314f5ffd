import type { Entry } from "../search/rank.ts";
import { selects } from "./catalog.ts";

/** Current capsules that each correct one older capsule, and know nothing of each other. */
export interface Rivalry {
  over: string;
  ids: string[];
}

export function rivalriesIn(successors: Map<string, Entry[]>): Rivalry[] {
  const isLive = selects({});
  const found = new Map<string, Rivalry>();
  for (const [over, direct] of successors) {
    if (direct.length < 2) continue;
    // A Map visits what is added to it on the way.
    const later = new Map(direct.map((entry) => [entry.id, entry]));
    for (const id of later.keys()) for (const entry of successors.get(id) ?? []) later.set(entry.id, entry);
    const ids = [...later.values()].filter((entry) => !successors.has(entry.id) && isLive(entry)).map(({ id }) => id);
    if (ids.length > 1) found.set(String(ids.sort()), { over, ids });
  }
  return [...found.values()];
}

export const describeRivalry = ({ over, ids }: Rivalry) =>
  `${ids.join(" and ")} are rival corrections of ${over}. Save one note that supersedes them.`;
