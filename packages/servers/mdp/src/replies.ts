import type { Context } from "@core/mcp-kit";
import type { FileFault, StateCapsule } from "@core/mdp";
import * as z from "zod";

const SHOWN_FAULTS = 10;
/** No item is smaller than this, so more than the budget over it can never be sent. */
const SMALLEST_ITEM = 80;

export const ok = <Data>(data: Data) => ({ success: true, data });

export const paging = { limit: z.int().min(0).optional(), offset: z.int().min(0).optional() };

/** As in the original, a limit of 0 means the default. */
export function rangeOf(
  { limit, offset = 0 }: { limit?: number; offset?: number },
  fallback: number,
  { budget }: Context,
) {
  return { limit: Math.min(limit || fallback, Math.ceil(budget / SMALLEST_ITEM)), offset };
}

export function pageKeys(total: number, offset: number, shown: number) {
  return { total, ...(offset + shown < total && shown > 0 && { nextOffset: offset + shown }) };
}

export function warningsOf(faults: FileFault[]) {
  const warnings = faults
    .slice(0, SHOWN_FAULTS)
    .map(({ file, message }) => (message.includes(file) ? message : `${file}: ${message}`));
  if (faults.length > SHOWN_FAULTS) warnings.push(`${faults.length - SHOWN_FAULTS} more files could not be used.`);
  return warnings.length > 0 ? { warnings } : {};
}

/** What is left of the budget for a list, beside the other keys of its reply. */
export const roomBeside = (others: object, { budget }: Context) => budget - JSON.stringify(others).length;

export function watching({ signal, progress }: Context) {
  return { signal, onProgress: (done: number, total: number) => progress(done, total, "Indexing capsules") };
}

/** A record that would take over a quarter of the budget keeps only the named keys, and says how to get the rest. */
export function abridged<Item extends Record<string, unknown>>(
  item: Item,
  keys: string[],
  tool: string,
  { budget }: Pick<Context, "budget">,
): Item {
  const { length } = JSON.stringify(item);
  if (length <= budget / 4) return item;
  const kept = Object.fromEntries(keys.map((key) => [key, item[key]]));
  return { ...kept, abridged: `${length} characters in all; read them with ${tool}.` } as unknown as Item;
}

export function capsuleInReply(capsule: StateCapsule, context: Pick<Context, "budget">): StateCapsule {
  return abridged(capsule, ["id", "kind", "version", "created_at", "updated_at"], "memory_get", context);
}

export function writeNotes({ redacted = [], backup }: { redacted?: string[]; backup?: string }) {
  const warnings = [
    ...(redacted.length > 0
      ? [`What looked like a credential was stored as [redacted] in: ${redacted.slice(0, SHOWN_FAULTS).join(", ")}.`]
      : []),
    ...(backup ? [`The former file was damaged or had comments, and is kept as ${backup}.`] : []),
  ];
  return warnings.length > 0 ? { warnings } : {};
}

export const expectedVersion = z.int().min(1).optional().describe("Refuse unless the capsule is at this version");

export const projectPaths = z.array(z.string().min(1).max(4096));
export const wordList = z.array(z.string().max(500)).max(100);

/** Ranking is by words alone, so the caller, which is a model, supplies the meaning. */
export const related = wordList
  .optional()
  .describe("5 to 10 other words that the answer may use: synonyms, jargon, likely tools");
