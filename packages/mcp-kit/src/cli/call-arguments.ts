import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { closest } from "@core/diagnostics";
import { alternatives, fullSchema, type JsonSchema } from "../arguments/json-schema.ts";
import type { Tool } from "../definition/tool.ts";
import { describeFailure } from "../result/failure.ts";
import { absolutePath } from "../runtime/paths.ts";
import { splitFlag, usageError } from "./flags.ts";

const fold = (name: string) => name.toLowerCase().replace(/[-_]/g, "");

/** The argument that a flag names: `--dry-run` finds `dryRun` or `dry_run`. */
export function argumentFor(tool: Tool, flag: string): string | undefined {
  const names = Object.keys(fullSchema(tool).properties ?? {});
  return names.includes(flag) ? flag : names.find((name) => fold(name) === fold(flag));
}

/** Values stay text: the kit's repair turns them into what the schema wants. */
export async function readCallArguments(tool: Tool, words: string[]) {
  const properties = fullSchema(tool).properties ?? {};
  const args: Record<string, unknown> = {};
  let out: string | undefined;
  let usedStdin = false;
  const queue = [...words];
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = splitFlag(word);
    if (!flag) throw usageError(`"${word}" needs an argument's name before it, as in --name value.`);
    const name = argumentFor(tool, flag.name);
    const schema = name === undefined ? undefined : properties[name];
    const negated = flag.name.startsWith("no-") ? argumentFor(tool, flag.name.slice(3)) : undefined;
    if (!schema && negated && has(properties[negated], "boolean")) {
      args[negated] = false;
      continue;
    }
    if (!schema && flag.name !== "out") throw unknownFlag(tool, flag.name, Object.keys(properties));

    const next = queue[0];
    const standsAlone = has(schema, "boolean") && (next === undefined || next.startsWith("--"));
    const value = flag.value ?? (standsAlone ? "true" : queue.shift());
    if (value === undefined) throw usageError(`--${flag.name} needs a value.`);
    if (name === undefined) {
      out = value;
      continue;
    }
    if (value === "-" && usedStdin) throw usageError("Only one argument can be read from stdin.");
    usedStdin ||= value === "-";
    const text = await expand(value);
    const isOneItem = has(schema, "array") && !has(schema, "string") && !text.trimStart().startsWith("[");
    const earlier = args[name];
    args[name] = isOneItem ? [...(Array.isArray(earlier) ? earlier : []), text] : text;
  }
  return { args, out };
}

function has(schema: JsonSchema | undefined, type: string): boolean {
  return schema !== undefined && alternatives(schema).some((member) => member.type === type);
}

function unknownFlag(tool: Tool, flag: string, names: string[]) {
  const meant = closest(flag, names);
  const takes = names.length > 0 ? `It takes ${names.map((name) => `--${name}`).join(", ")}.` : "It takes none.";
  return usageError(`${tool.name} has no argument --${flag}.${meant ? ` Did you mean --${meant}?` : ""} ${takes}`);
}

async function expand(value: string): Promise<string> {
  if (value === "-") return decode(await buffer(process.stdin), "stdin");
  if (value.startsWith("@@")) return value.slice(1);
  if (!value.startsWith("@")) return value;
  const bytes = await readFile(absolutePath(value.slice(1), ".")).catch((error) => {
    throw usageError(`${describeFailure(error).message} For a text that starts with @, write @@.`);
  });
  return decode(bytes, value.slice(1));
}

function decode(bytes: Uint8Array, origin: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw usageError(`${origin} is not UTF-8 text. Save it as UTF-8 (it may be UTF-16 or Latin-1 now).`);
  }
}
