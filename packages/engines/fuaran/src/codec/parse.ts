import { errorMessage } from "@core/diagnostics";
import { isObject } from "@core/json";
import { syntaxFault } from "@core/json/syntax";
import { quote } from "../json.ts";
import { LIMITS } from "./limits.ts";
import type { Diagnostic, Reader } from "./reader.ts";
import { scan } from "./scan.ts";

/** JSON text, or the value that it stands for. A value is never changed. */
export type Source = string | object;

const SYNTAX_FIXES: [RegExp, string][] = [
  [/^```/, "Remove the Markdown code fence."],
  [/^\/[/*]/, "Remove the comment: JSON has none."],
  [/^['“”‘’]/, "Use straight double quotes."],
  [/^[}\]]/, "Remove the comma before this bracket, or supply the missing value."],
  [/^$/, "The text stops early: close every string, array and object."],
];

const PROBLEM_FIXES: Record<string, string> = {
  "unexpected end of string": "Close this string. A line break inside one is written \\n.",
  "invalid character": "Write a tab or another control character as an escape, such as \\t.",
  "invalid escape character": "Write a backslash as \\\\.",
};

function syntaxError(text: string, cause: unknown): Diagnostic {
  const invalid = (message: string, fix: string) => ({ code: "INVALID_JSON", path: "$", message, fix });
  if (text.trim() === "") return invalid("The text is empty.", "Pass a JSON object.");
  const fault = syntaxFault(text);
  if (!fault) return invalid(`Not JSON: ${errorMessage(cause)}`, "Correct the JSON syntax.");
  const { problem, offset, line, column } = fault;
  const rest = text.slice(offset, offset + 20);
  const fix =
    PROBLEM_FIXES[problem] ??
    SYNTAX_FIXES.find(([pattern]) => pattern.test(rest))?.[1] ??
    `Correct the JSON near ${quote(rest)}.`;
  return invalid(`Not JSON at line ${line}, column ${column}: ${problem}.`, fix);
}

function cutBelow(levels: number, value: unknown): unknown {
  if (levels < 0) return 0;
  if (Array.isArray(value)) return value.map((item) => cutBelow(levels - 1, item));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cutBelow(levels - 1, item)]));
}

function textOf(source: Source): string {
  if (typeof source === "string") return source.replace(/^\uFEFF/, "");
  const keepNonFinite = (_key: string, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  // Cut just past the limit: the scan still sees the breach, and serialising cannot overflow the stack.
  return JSON.stringify(cutBelow(LIMITS.jsonDepth + 1, source), keepNonFinite) ?? "";
}

/** A fresh value that the decoder may rewrite, or undefined once the reader holds the reason why not. */
export function parse(source: Source, reader: Reader): unknown {
  const text = textOf(source);
  const { breach, end, repeatedKeys } = scan(text);
  if (breach) return void reader.diagnostics.push(breach);
  let value: unknown;
  try {
    value = JSON.parse(text.slice(0, end));
  } catch (cause) {
    return void reader.diagnostics.push(syntaxError(text.slice(0, end), cause));
  }
  for (const path of repeatedKeys) {
    reader.warn(
      "REPEATED_KEY",
      "This key appears more than once; the last value was read, and hosts differ.",
      "Keep one.",
      path,
    );
  }
  const rest = text.slice(end).trim();
  if (rest)
    reader.warn(
      "TRAILING_TEXT",
      `${quote(rest)} follows the document and was ignored.`,
      "Remove it, and check the brackets before it.",
    );
  return value;
}
