import { isObject } from "@core/json";
import type { Issue } from "../issues.ts";

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  // AG-UI and CopilotKit send the messages as "a2ui_operations".
  const wrapped = isObject(value) ? (value.messages ?? value.a2ui_operations) : undefined;
  return Array.isArray(wrapped) ? wrapped : [value];
}

/** Takes an array of messages, one message, `{messages}` or `{a2ui_operations}`, parsed or as text, or JSONL. */
export async function readMessages(document: unknown): Promise<{ messages: unknown[]; errors: Issue[] }> {
  if (typeof document !== "string") return { messages: unwrap(document), errors: [] };
  const text = document.replace(/^\uFEFF/, "");
  const whole = parse(text);
  if (whole !== undefined) return { messages: unwrap(whole), errors: [] };

  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? [{ line: line.trim(), number: at + 1 }] : []));
  const isJsonl = lines.every(({ line }) => line.startsWith("{"));
  const messages = isJsonl ? lines.map(({ line }) => parse(line)) : [];
  if (isJsonl && !messages.includes(undefined)) return { messages, errors: [] };

  const { invalidJson } = await import("./json-fault.ts");
  const errors = isJsonl
    ? lines.flatMap(({ line, number }, at) => (messages[at] === undefined ? invalidJson(line, number, `/${at}`) : []))
    : [invalidJson(text, 1, "")];
  return { messages: [], errors };
}
