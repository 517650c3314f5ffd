import { printParseErrorCode, visit } from "jsonc-parser";
import type { Issue } from "../issues.ts";
import { MAX_DEPTH } from "./scan.ts";

/** Where the text first stops being JSON. `JSON.parse` gives no place for most faults. */
function firstFault(text: string): { offset: number; kind: string } {
  let fault = { offset: 0, kind: "" };
  let depth = 0;
  const stop = new Error();
  const fail = (kind: string, offset: number) => {
    fault = { offset, kind };
    throw stop;
  };
  // The parser recurses, so it is stopped before the stack runs out.
  const enter = (offset: number) => void (++depth > MAX_DEPTH * 10 && fail("TooDeep", offset));
  const leave = () => void depth--;
  try {
    visit(
      text,
      {
        onError: (code, offset) => fail(printParseErrorCode(code), offset),
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== stop) throw error;
  }
  return fault;
}

function hintFor(kind: string, before: string, rest: string): string {
  if (/^(```|<a2ui-json>)/.test(rest)) return "Send the JSON alone, without the fence or tags around it.";
  if (!rest.trim()) return "Close each bracket and brace that is still open.";
  if (/^[\]}]/.test(rest) && before.trimEnd().endsWith(",")) return "Remove the comma before the closing bracket.";
  if (/^(\/[/*]|#)/.test(rest)) return "Remove the comments: JSON has none.";
  if (kind === "EndOfFileExpected") return "Put the messages in one array, or write one a line with no commas between.";
  if (kind === "CommaExpected") return "Put a comma before it.";
  if (kind === "ColonExpected") return "Put a colon after the key.";
  if (/String|Character|Unicode/.test(kind))
    return 'Close the text with ", and inside it write \\n for a line break and \\\\ for a backslash.';
  if (/^(True|False|None|undefined|NaN)\b/.test(rest)) return "Write true, false or null.";
  if (before.trim() && /^['‘“\w]/.test(rest)) return 'Put straight double quotes (") around every key and text.';
  return "Send an array of messages, one message, or one message a line.";
}

/** Explains text that `JSON.parse` refused. It starts on `firstLine` of the document. */
export function invalidJson(text: string, firstLine: number, path: string): Issue {
  const { offset, kind } = firstFault(text);
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  const line = firstLine + before.split("\n").length - 1;
  const where = rest.trim() ? `at: ${/^.{0,30}/.exec(rest)?.[0]}` : "where it ends too early.";
  return {
    code: "invalid-json",
    message: `Line ${line} is not JSON ${where}`,
    path,
    hint: hintFor(kind, before, rest),
  };
}
