import type { Json } from "@core/screen";
import { isDimension, RESERVED } from "@core/wireweave/language";

/** An element as it is written: `word "text" [array] attributes { block }`. */
export interface Line {
  word: string;
  text?: string;
  array?: unknown[];
  attributes?: Json;
  block?: Line[];
}

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", '"': '\\"' };
const WIDTH = 100;

const quoted = (text: string) => `"${text.replace(/[\n\r\t\\"]/g, (character) => ESCAPES[character] ?? "")}"`;
/** The language has no exponents. */
const plain = (number: number) =>
  /e/.test(String(number)) ? number.toLocaleString("en", { useGrouping: false }) : String(number);

function literal(value: unknown, mayBeBare = false): string {
  if (Array.isArray(value)) return `[${value.map((each) => literal(each)).join(", ")}]`;
  if (isDimension(value)) return `${plain(value.value)}${value.unit}`;
  if (typeof value === "number") return plain(value);
  if (typeof value === "boolean") return String(value);
  if (typeof value === "object" && value)
    return `{ ${Object.entries(value)
      .flatMap(([name, each]) => (each === undefined ? [] : `${name}=${literal(each)}`))
      .join(" ")} }`;
  const text = String(value);
  return mayBeBare && /^([a-z]+(-[a-z]+)*|[23]xl)$/.test(text) && !RESERVED.has(text) && !/^(true|false)$/.test(text)
    ? text
    : quoted(text);
}

/** Users' words are always quoted. */
const WORDED = new Set([
  "label",
  "hint",
  "error",
  "placeholder",
  "value",
  "alt",
  "aria",
  "navigate",
  "href",
  "src",
  "is",
]);

const PATHS = new Set(["bind", "each", "when"]);
const DOTTED = /^[A-Za-z_]\w*(\.\w+)+$/;

function headOf({ word, text, array, attributes }: Line): string {
  let head = word;
  if (text !== undefined) head += ` ${quoted(text)}`;
  if (array) head += ` ${literal(array)}`;
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) continue;
    if (PATHS.has(name) && DOTTED.test(String(value))) head += ` ${name}=${value}`;
    else head += value === true ? ` ${name}` : ` ${name}=${literal(value, !WORDED.has(name))}`;
  }
  return head;
}

/** One element a line, but a short block of one element stays on its parent's. */
export function print(lines: Line[], out: string[] = [], indent = ""): string[] {
  for (const line of lines) {
    const head = indent + headOf(line);
    const [only, second] = line.block ?? [];
    const inline = only && !second && !only.block && indent && `${head} { ${headOf(only)} }`;
    if (!line.block) out.push(head);
    else if (!only) out.push(`${head} {}`);
    else if (inline && inline.length <= WIDTH) out.push(inline);
    else {
      out.push(`${head} {`);
      print(line.block, out, indent.length < 80 ? `${indent}  ` : indent);
      out.push(`${indent}}`);
    }
  }
  return out;
}
