import { syntaxFault } from "@core/json/syntax";
import type { Issue } from "../issues.ts";

function hintFor(problem: string, before: string, rest: string): string {
  if (/^(```|<a2ui-json>)/.test(rest)) return "Send the JSON alone, without the fence or tags around it.";
  if (!rest.trim()) return "Close each bracket and brace that is still open.";
  if (/^[\]}]/.test(rest) && before.trimEnd().endsWith(",")) return "Remove the comma before the closing bracket.";
  if (/^(\/[/*]|#)/.test(rest)) return "Remove the comments: JSON has none.";
  if (problem === "end of file expected")
    return "Put the messages in one array, or write one a line with no commas between.";
  if (problem === "comma expected") return "Put a comma before it.";
  if (problem === "colon expected") return "Put a colon after the key.";
  if (/string|character|unicode/.test(problem))
    return 'Close the text with ", and inside it write \\n for a line break and \\\\ for a backslash.';
  if (/^(True|False|None|undefined|NaN)\b/.test(rest)) return "Write true, false or null.";
  if (before.trim() && /^['‘“\w]/.test(rest)) return 'Put straight double quotes (") around every key and text.';
  return "Send an array of messages, one message, or one message a line.";
}

/** Explains text that `JSON.parse` refused. It starts on `firstLine` of the document. */
export function invalidJson(text: string, firstLine: number, path: string): Issue {
  const { offset = 0, problem = "" } = syntaxFault(text) ?? {};
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  const line = firstLine + before.split("\n").length - 1;
  const where = rest.trim() ? `at: ${/^.{0,30}/.exec(rest)?.[0]}` : "where it ends too early.";
  return {
    code: "invalid-json",
    message: `Line ${line} is not JSON ${where}`,
    path,
    hint: hintFor(problem, before, rest),
  };
}
