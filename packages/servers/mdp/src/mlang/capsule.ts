import { text } from "node:stream/consumers";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { errorMessage, UserError } from "@core/diagnostics";
import { readText, writeAtomic } from "@core/files";
import type { Command, Context } from "@core/mcp-kit";
import type { ExportEntry } from "@core/mdp";
import { useStore } from "../project.ts";
import { mergeFiles, showCapsule } from "./git-drivers.ts";

const value = { type: "string" } as const;
const on = { type: "boolean" } as const;

function read<Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UserError("USAGE", `${errorMessage(error)} See mlang --help.`);
  }
}

async function exportCapsules(words: string[], context: Context): Promise<number> {
  const { capsule, kind, out } = read(words, { capsule: value, kind: value, out: value });
  const store = await useStore(context);
  const lines: string[] = [];
  const entries = capsule ? [{ type: "capsule", doc: await store.memory.get(capsule) }] : store.export({ kind });
  for await (const entry of entries) lines.push(`${JSON.stringify(entry)}\n`);
  if (out) await writeAtomic(context.resolvePath(out), lines.join(""));
  else process.stdout.write(lines.join(""));
  console.error(`Exported ${lines.length} from ${store.memory.backend.location}.`);
  const faults = await store.memory.backend.faults();
  for (const { file, message } of faults) console.error(`${file}: ${message}`);
  return faults.length > 0 ? 1 : 0;
}

async function importCapsules(words: string[], context: Context): Promise<number> {
  const { file, overwrite } = read(words, { file: value, overwrite: on });
  if (!file) throw new UserError("USAGE", "import needs --file <path>, or --file - for stdin.");
  const source = file === "-" ? await text(process.stdin) : await readText(context.resolvePath(file));
  if (source === undefined) throw new UserError("NOT_FOUND", `There is no file ${file}.`);
  const { parseObject, unwrap } = await import("@core/mdp");
  const faults: string[] = [];
  const entries = source.split("\n").flatMap((line, index) => {
    try {
      if (/^\s*(#|\/\/|$)/.test(line)) return [];
      const { value: entry } = parseObject(line);
      if (typeof entry.type === "string") return [entry as unknown as ExportEntry];
      throw new Error('it is not {"type":"capsule","doc":{…}}');
    } catch (error) {
      faults.push(`Line ${index + 1}: ${errorMessage(error).replace(/ on line 1\b/, "")}.`);
      return [];
    }
  });
  const store = await useStore(context);
  const { imported, skipped, errors } = unwrap(await store.import(entries, overwrite));
  faults.push(...errors.map(({ id, error }) => `${id}: ${error}`));
  console.log(
    `Imported ${imported}, skipped ${skipped}, failed ${faults.length}, in ${store.memory.backend.location}.`,
  );
  for (const fault of faults) console.error(fault);
  return faults.length > 0 ? 1 : 0;
}

async function pruneCapsules(words: string[], context: Context): Promise<number> {
  const { apply, "keep-days": days } = read(words, { apply: on, "keep-days": value });
  if (days !== undefined && !/^\d+$/.test(days))
    throw new UserError("USAGE", "--keep-days takes a whole number of days.");
  const { CapsuleStore, unwrap } = await import("@core/mdp");
  const { backend } = (await useStore(context)).memory;
  const store = new CapsuleStore(backend, { localDays: days === undefined ? undefined : Number(days) });
  const { candidates, deleted, errors } = unwrap(await store.prune(!apply));
  for (const { id, reasons } of candidates) console.log(`${id}  ${reasons.join(", ")}`);
  console.log(apply ? `Deleted ${deleted.length}.` : `Would delete ${candidates.length}. Add --apply to do it.`);
  for (const { id, error } of errors) console.error(`${id}: ${error}`);
  return errors.length > 0 ? 1 : 0;
}

const ACTIONS = new Map([
  ["show", showCapsule],
  ["merge", mergeFiles],
  ["export", exportCapsules],
  ["import", importCapsules],
  ["prune", pruneCapsules],
]);

export const capsuleCommand: Command = {
  name: "capsule",
  usage:
    "show <id or file>\n" +
    "  mlang capsule merge <base> <ours> <theirs>    (git runs this)\n" +
    "  mlang capsule export [--capsule <id> | --kind <kind>] [--out <file>]\n" +
    "  mlang capsule import --file <file> [--overwrite]\n" +
    "  mlang capsule prune [--apply] [--keep-days 14]",
  description: "Read, merge, move and clear capsules.",
  run([name = "", ...words], context) {
    const action = ACTIONS.get(name);
    if (!action)
      throw new UserError("USAGE", "After capsule comes show, merge, export, import or prune. See mlang --help.");
    return action(words, context);
  },
};
