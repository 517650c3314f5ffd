import { errorMessage } from "@core/diagnostics";
import { isObject } from "../dialects.ts";
import type { Issue } from "../issues.ts";

function parse(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

function invalidJson(text: string, error: string, firstLine: number, path: string): Issue {
  const position = /at position (\d+)/.exec(error)?.[1];
  const line = firstLine + text.slice(0, Number(position ?? 0)).split("\n").length - 1;
  const causes: [RegExp, string][] = [
    [/^```|<a2ui-json>/, "Send the JSON alone, without the fence or tags around it."],
    [/,\s*[\]}]/, "Remove the comma before a closing bracket."],
    [/^[ \t]*\/[/*]|[,[{][ \t]*\/[/*]/m, "Remove the comments: JSON has none."],
    [/[{,]\s*['“\w]/, 'Put straight double quotes (") around every key and text.'],
  ];
  return {
    code: "invalid-json",
    message: `${position || path ? `Line ${line}` : "The document"} is not JSON: ${error.replace(/ in JSON at position.*/s, "")}.`,
    path,
    hint:
      causes.find(([sign]) => sign.test(text))?.[1] ?? "Send an array of messages, one message, or one message a line.",
  };
}

function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isObject(value) && Array.isArray(value.messages) ? value.messages : [value];
}

/** Takes an array of messages, one message or `{messages}`, parsed or as text, or JSONL. */
export function readMessages(document: unknown): { messages: unknown[]; errors: Issue[] } {
  if (typeof document !== "string") return { messages: unwrap(document), errors: [] };
  const text = document.replace(/^\uFEFF/, "");
  const whole = parse(text);
  if ("value" in whole) return { messages: unwrap(whole.value), errors: [] };

  const lines = text.split("\n").flatMap((line, at) => (line.trim() ? [{ line: line.trim(), number: at + 1 }] : []));
  if (!lines.every(({ line }) => line.startsWith("{"))) {
    return { messages: [], errors: [invalidJson(text, whole.error, 1, "")] };
  }
  const messages: unknown[] = [];
  const errors: Issue[] = [];
  for (const [index, { line, number }] of lines.entries()) {
    const parsed = parse(line);
    if ("value" in parsed) messages.push(parsed.value);
    else errors.push(invalidJson(line, parsed.error, number, `/${index}`));
  }
  return { messages, errors };
}
