import { inspectDocument, validateDocument } from "@core/a2ui";
import { UserError } from "@core/diagnostics";
import { readEdits } from "@core/screen-text";
import { inDialect } from "../convert/index.ts";
import { type Draft, draftOf, type OutputDialect } from "../draft/index.ts";
import type { Outcome } from "../generate/index.ts";
import { connect, snapshot } from "../lower/connect.ts";
import { type Authorship, consult, type Model } from "../model/index.ts";
import { type Change, Editor } from "./editor.ts";
import { Unapplied } from "./find.ts";
import { repair } from "./repair.ts";

const MAX_COMPONENTS = 2000;
const ASKS_FOR_REPAIR = /^(please )?(fix|repair|mend|correct|resolve)\b|^make (it|this|the \w+) valid/i;
const EXAMPLES = [
  "Add a Phone field after Email",
  "Remove the Cancel button",
  'Rename Name to "Full name"',
  "Move Notes to the top",
  "Change Plan to radio buttons",
];

export interface RefineOptions {
  /** Default: the document's own. */
  dialect?: OutputDialect;
  /** Faults that the caller found, for a model to mend. */
  reportedErrors?: string;
}

/** Makes each edit that it can. One that fails leaves the draft as it was before that edit. */
function editByRules(draft: Draft, intent: string) {
  const editor = new Editor(draft);
  const clauses = readEdits(intent).filter(({ said }) => !ASKS_FOR_REPAIR.test(said));
  const unmade: string[] = [];
  for (const { said, read } of clauses) {
    const edits = read(editor.exists);
    if (edits.length === 0) unmade.push(`Not understood, so not changed: "${said.slice(0, 120)}".`);
    for (const edit of edits) {
      const { components, model, actions } = draft;
      const [saved, before, count] = [
        structuredClone({ components, model, actions }),
        snapshot(draft),
        editor.changes.length,
      ];
      try {
        editor.apply(edit);
        connect(draft, before);
      } catch (error) {
        if (!(error instanceof Unapplied)) throw error;
        Object.assign(draft, saved);
        editor.changes.length = count;
        unmade.push(`Not changed: "${said.slice(0, 120)}", as ${error.message}.`);
      }
      if (draft.components.size > MAX_COMPONENTS) throw tooLarge();
    }
  }
  return { changes: editor.changes, unmade, understood: Math.max(0, 1 - unmade.length / Math.max(1, clauses.length)) };
}

const tooLarge = () => new UserError("TOO_LARGE", `A surface that is refined may have ${MAX_COMPONENTS} components.`);

function differences(before: Draft, after: Draft): Change[] {
  const ids = new Set([...before.components.keys(), ...after.components.keys()]);
  return [...ids].flatMap((id): Change[] => {
    if (!before.components.has(id) || !after.components.has(id))
      return [{ op: after.components.has(id) ? "add" : "remove", id }];
    return JSON.stringify(before.get(id)) === JSON.stringify(after.get(id)) ? [] : [{ op: "update", id }];
  });
}

function editByModel(model: Model, draft: Draft, intent: string, errors: unknown[]) {
  const faults = errors.length > 0 ? `\nFaults to mend: ${JSON.stringify(errors.slice(0, 30))}` : "";
  return consult(model, {
    system:
      "You edit an A2UI document: a list of messages, with components in a flat list. Answer with the whole document, in the same dialect. Keep the id and the properties of every component that the change does not concern.",
    prompt: `The document: ${JSON.stringify(draft.toMessages())}${faults}\nThe change: ${intent}`,
    async check(payload) {
      const inspection = await inspectDocument(Object(payload[0]).messages ?? payload, { dialect: draft.dialect });
      const found = inspection.verdict.errors
        .slice(0, 20)
        .map(({ path, message, hint = "" }) => `${path}: ${message} ${hint}`);
      if (found.length > 0) throw new UserError("MODEL_OUTPUT", found.join("\n"));
      const edited = draftOf(inspection);
      if (!edited.components.has(edited.root))
        throw new UserError("MODEL_OUTPUT", "The root is missing. Send the whole document.");
      return edited;
    },
  });
}

/** Changes a document as the intent says. A model is asked only for what the rules could not do. */
export async function refine(document: unknown, intent: string, options: RefineOptions = {}, model?: Model) {
  const inspection = await inspectDocument(document);
  const given = draftOf(inspection);
  if (given.components.size > MAX_COMPONENTS) throw tooLarge();
  const { errors, dialect: own } = inspection.verdict;
  const tooDeep = errors.find(({ code }) => code === "too-deep");
  if (tooDeep) throw new UserError("TOO_DEEP", tooDeep.message);
  if (own !== "adia" && own !== "v0.9")
    throw new UserError("INVALID_DOCUMENT", `Only Adia and v0.9 documents can be refined, and this one is ${own}.`);

  let draft = draftOf(inspection);
  const mended = errors.length > 0 ? repair(draft, errors) : [];
  if (!draft.components.has(draft.root))
    throw new UserError("INVALID_DOCUMENT", "The document is a fragment with no root. Send all of its messages.");
  let { changes, unmade: warnings, understood } = editByRules(draft, intent);
  changes.unshift(...mended);
  let by: Authorship = { engine: "rules" };

  const left = (await validateDocument(draft.toMessages())).errors;
  const reported = mended.length === 0 && /\w/.test(options.reportedErrors ?? "") ? [options.reportedErrors] : [];
  if (model && warnings.length + left.length + reported.length > 0) {
    const answer = await editByModel(model, given, intent, [...errors, ...reported]);
    if ("failure" in answer) warnings.unshift(answer.failure);
    else
      [draft, changes, warnings, understood, by] = [answer.value, differences(given, answer.value), [], 1, answer.by];
  }
  const result = inDialect(draft, options.dialect ?? draft.dialect);
  if (result !== draft) warnings.push(`The document was rebuilt as ${result.dialect}, so its ids are new.`);
  const messages = result.toMessages();
  const validation = await validateDocument(messages, { intentAlignment: understood });
  if (!validation.valid) warnings.push("The document has faults with no sure fix. validation.errors lists them.");
  else if (changes.length + warnings.length === 0)
    warnings.push("Nothing was changed: the validator finds no fault to mend.");
  const outcome: Outcome & { changes: Change[] } = {
    messages,
    validation,
    changes,
    suggestions: understood < 1 ? EXAMPLES : [],
    dialect: result.dialect,
    ...by,
    warnings: [...warnings, ...result.warnings],
  };
  return { outcome, alignment: understood };
}

/** The edited document, or nothing when the intent is no edit of it and so describes a new screen. */
export async function continueFrom(document: unknown, intent: string, options: RefineOptions, model?: Model) {
  // A host that has drawn nothing yet sends an empty list.
  if (typeof document === "string" && /^[\s[\]{}]*$/.test(document)) return undefined;
  const edited = await refine(document, intent, options, model);
  return edited.alignment > 0 && edited.outcome.changes.length > 0 ? edited : undefined;
}
