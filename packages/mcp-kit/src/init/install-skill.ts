import { UserError } from "@core/diagnostics";
import { readText, writeAtomic } from "@core/files";
import type { Outcome } from "./install.ts";

/** A skill that differs may hold its owner's edits, so only `force` replaces it. */
export async function installSkill(path: string, text: string, force = false): Promise<Outcome> {
  const old = (await readText(path))?.replaceAll("\r\n", "\n");
  if (old === text) return "unchanged";
  if (old !== undefined && !force)
    throw new UserError("ENTRY_EXISTS", `${path} already holds a different skill. Pass --force to replace it.`);
  await writeAtomic(path, text);
  return old === undefined ? "added" : "replaced";
}
