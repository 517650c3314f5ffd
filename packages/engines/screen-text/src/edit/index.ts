import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { allNodes, type Page } from "@core/screen";
import { readEdits } from "../read/edits.ts";
import { Editor } from "./editor.ts";
import { reconnect, snapshot } from "./reconnect.ts";

export type { Change } from "./editor.ts";

const MAX_CLAUSES = 200;
const ASKS_FOR_REPAIR = /^(please )?(fix|repair|mend|correct|resolve)\b|^make (it|this|the \w+) valid/i;

/** Makes, in place, each edit of an instruction that it can, and says which it could not. `most` bounds the page's nodes. */
export function editPage(page: Page, instruction: string, most = Number.POSITIVE_INFINITY) {
  const clauses = readEdits(instruction).filter(({ quote }) => !ASKS_FOR_REPAIR.test(quote));
  if (clauses.length > MAX_CLAUSES)
    throw new UserError(
      "INTENT_TOO_LONG",
      `The intent has more than ${MAX_CLAUSES} edits. Send them in several calls.`,
    );
  const editor = new Editor(page);
  const before = snapshot(page);
  const unmade: string[] = [];
  for (const { quote, read } of clauses) {
    const edits = read(editor.exists);
    if (edits.length === 0) unmade.push(`Not understood, so not changed: "${quote.slice(0, 120)}".`);
    for (const edit of edits) {
      try {
        editor.apply(edit);
      } catch (error) {
        if (errorCode(error) !== "EDIT_REFUSED") throw error;
        unmade.push(`Not changed: "${quote.slice(0, 120)}", as ${errorMessage(error)}.`);
      }
    }
    if (allNodes(page.children).length > most)
      throw new UserError("TOO_LARGE", `A surface that is refined may have ${most} components.`);
  }
  if (editor.changes.length > 0) reconnect(page, before);
  const understood = Math.max(0, 1 - unmade.length / Math.max(1, clauses.length));
  return { changes: editor.changes, unmade, warnings: [...editor.warnings], understood };
}
