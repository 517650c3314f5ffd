import { errorMessage } from "@core/diagnostics";
import { factsOf } from "../capsule/facts.ts";
import { NOTE_PREFIX } from "../capsule/note.ts";
import type { StateCapsule } from "../model.ts";
import type { Backend } from "./backend.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const OPEN = /^((re)?open(ed)?|in[-_ ]?(progress|review)|blocked|active|todo|pending|draft|wip)$/;
const FINISHED = ["closed", "done"];

export interface Retention {
  /** Default: 14. */
  localDays?: number;
  pins?: string[];
  /** Default: true. */
  protectOpen?: boolean;
}

export interface PruneReport {
  candidates: { id: string; updatedAt: string; status: string | undefined; reasons: string[] }[];
  deleted: string[];
  errors: { id: string; error: string }[];
}

function reasonsToPrune(capsule: StateCapsule, { localDays = 14, pins = [], protectOpen = true }: Retention): string[] {
  const { status, touchedAt } = factsOf(capsule);
  if (pins.includes(capsule.id) || (protectOpen && OPEN.test(status))) return [];
  // A capsule with no readable date is not known to be old.
  // A note is kept for what it says, and has no work that ends.
  const isOld = !capsule.id.startsWith(NOTE_PREFIX) && touchedAt > 0 && Date.now() - touchedAt > localDays * DAY_MS;
  return [...(isOld ? ["aged_out"] : []), ...(FINISHED.includes(status) ? ["closed"] : [])];
}

export async function prune(
  backend: Backend,
  entries: AsyncIterable<{ doc: StateCapsule }>,
  retention: Retention,
  dryRun: boolean,
) {
  const report: PruneReport = { candidates: [], deleted: [], errors: [] };
  for await (const { doc } of entries) {
    const { id } = doc;
    const reasons = reasonsToPrune(doc, retention);
    if (reasons.length === 0) continue;
    report.candidates.push({
      id,
      updatedAt: doc.updated_at ?? doc.created_at,
      status: factsOf(doc).status || undefined,
      reasons,
    });
    if (dryRun) continue;
    try {
      // Judged again under the lock: someone may have just written to it.
      const { after } = await backend.write(id, (current) =>
        current && reasonsToPrune(current, retention).length > 0 ? undefined : current,
      );
      if (!after) report.deleted.push(id);
    } catch (error) {
      report.errors.push({ id, error: errorMessage(error) });
    }
  }
  return report;
}
