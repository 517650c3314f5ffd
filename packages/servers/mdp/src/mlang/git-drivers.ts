import { readFile } from "node:fs/promises";
import { UserError } from "@core/diagnostics";
import { readText, writeAtomic } from "@core/files";
import type { Context } from "@core/mcp-kit";
import { useMemory } from "../project.ts";

/** Also git's textconv, which must not fail: a file that is no capsule is printed as it is. */
export async function showCapsule([name, ...extra]: string[], context: Context): Promise<number> {
  if (!name || extra.length > 0) throw new UserError("USAGE", "show takes one capsule id or file.");
  const engine = await import("@core/mdp");
  if (/^capsule:/i.test(name)) {
    process.stdout.write(engine.showCapsule(await (await useMemory(context)).get(name)));
    return 0;
  }
  const text = new TextDecoder().decode(await readFile(name));
  try {
    process.stdout.write(engine.showCapsule(engine.parseObject(text).value));
  } catch {
    process.stdout.write(text);
  }
  return 0;
}

/** Git's merge driver. The result replaces the second file, and exit code 1 says that it holds a conflict. */
export async function mergeFiles(files: string[]): Promise<number> {
  const [base, ours, theirs] = await Promise.all(files.map(readText));
  if (files.length !== 3 || !files[1] || base === undefined || ours === undefined || theirs === undefined)
    throw new UserError("USAGE", "merge takes three files that exist: the base, ours and theirs.");
  const { text, clashes } = (await import("@core/mdp")).mergeCapsuleFiles(base, ours, theirs);
  await writeAtomic(files[1], text);
  if (clashes.length > 0) console.error(`Both branches changed ${clashes.join(", ")}.`);
  return clashes.length > 0 ? 1 : 0;
}
