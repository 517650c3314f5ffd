import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import * as z from "zod";
import { readJsonc } from "../project/jsonc.ts";

export const RECORD_FILE = ".eoria/additions.json";
const RECORD_VERSION = 1;

/** What an item asked for in a shared file, when it was last added or updated. */
export interface Recorded {
  target: string;
  key: string;
  /** The registry's value, never the user's. */
  value: string;
  /** The user had it before, so it stays when the item goes. */
  isYours?: boolean;
  /** The CSS value that it replaced, which comes back when the item goes. */
  replaced?: string;
}

const recorded = z.object({
  target: z.string(),
  key: z.string(),
  value: z.string(),
  isYours: z.boolean().optional(),
  replaced: z.string().optional(),
});
const record = z.object({ version: z.literal(RECORD_VERSION), items: z.record(z.string(), z.array(recorded)) });

export async function readRecord(root: string): Promise<Map<string, Recorded[]>> {
  const path = join(root, RECORD_FILE);
  const file = await readJsonc(path);
  if (!file) return new Map();
  if (Number(file.value.version) > RECORD_VERSION)
    throw new UserError("NEWER_FORMAT", `${path} was written by a newer eoria. Upgrade this one; nothing was changed.`);
  const { data } = record.safeParse(file.value);
  if (!data) throw new UserError("BAD_CONFIG", `${path} is not as eoria wrote it. Restore it from git, or delete it.`);
  return new Map(Object.entries(data.items));
}

/** Null when there is nothing to record. */
export function recordText(items: Map<string, Recorded[]>): string | null {
  const kept = [...items].filter(([, all]) => all.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  return kept.length > 0
    ? `${JSON.stringify({ version: RECORD_VERSION, items: Object.fromEntries(kept) }, null, 2)}\n`
    : null;
}
