import { inspectDocument, validateDocument } from "@core/a2ui";
import { UserError } from "@core/diagnostics";
import type { Surface } from "@core/screen-formats/a2ui";
import { Losses } from "@core/screen-formats/losses";
import { type Change, editPage } from "@core/screen-text";
import { type Outcome, SEND_IT_BACK } from "../generate/index.ts";
import { type Authorship, consult, type Model } from "../model/index.ts";
import { type OutputDialect, pageOf, partsOf, surfaceIn, surfaceOf, warningsOf } from "../surface/index.ts";
import { repair } from "./repair.ts";

const MAX_COMPONENTS = 2000;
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

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The edits are made on the model. A component that they leave as it would be written anyway stays as its author wrote it. */
async function editByRules(surface: Surface, intent: string) {
  const losses = new Losses();
  const page = pageOf(surface, losses);
  page.data = structuredClone(page.data ?? {});
  const pristine = structuredClone(page);
  const { warnings, ...result } = editPage(page, intent, MAX_COMPONENTS);
  if (result.changes.length === 0) return { surface, warnings, ...result };
  const [before, after] = [await surfaceOf(pristine, surface.dialect), await surfaceOf(page, surface.dialect, losses)];
  for (const [id, component] of after.components) {
    const own = surface.components.get(id);
    if (own && isSame(before.components.get(id), component) && isSame(surface.childrenOf(id), after.childrenOf(id)))
      after.components.set(id, own);
  }
  return { surface: after, warnings: [...warnings, ...warningsOf(losses.list(), { isStyled: false })], ...result };
}

function differences(before: Surface, after: Surface): Change[] {
  const ids = new Set([...before.components.keys(), ...after.components.keys()]);
  return [...ids].flatMap((id): Change[] => {
    if (!before.components.has(id) || !after.components.has(id))
      return [{ op: after.components.has(id) ? "add" : "remove", id }];
    return isSame(before.get(id), after.get(id)) ? [] : [{ op: "update", id }];
  });
}

function editByModel(model: Model, surface: Surface, intent: string, errors: unknown[]) {
  const faults = errors.length > 0 ? `\nFaults to mend: ${JSON.stringify(errors.slice(0, 30))}` : "";
  return consult(model, {
    system:
      "You edit an A2UI document: a list of messages, with components in a flat list. Answer with the whole document, in the same dialect. Keep the id and the properties of every component that the change does not concern.",
    prompt: `The document: ${JSON.stringify(surface.toMessages())}${faults}\nThe change: ${intent}`,
    async check(payload) {
      const inspection = await inspectDocument(Object(payload[0]).messages ?? payload, { dialect: surface.dialect });
      const found = inspection.verdict.errors
        .slice(0, 20)
        .map(({ path, message, hint = "" }) => `${path}: ${message} ${hint}`);
      if (found.length > 0) throw new UserError("MODEL_OUTPUT", found.join("\n"));
      const edited = surfaceIn(inspection);
      if (!edited.components.has(edited.root))
        throw new UserError("MODEL_OUTPUT", "The root is missing. Send the whole document.");
      return edited;
    },
  });
}

/** A model is asked only for what the rules could not do. */
async function edit(document: unknown, intent: string, options: RefineOptions, model?: Model) {
  const inspection = await inspectDocument(typeof document === "string" ? document : structuredClone(document));
  const given = surfaceIn(inspection);
  if (given.components.size > MAX_COMPONENTS)
    throw new UserError("TOO_LARGE", `A surface that is refined may have ${MAX_COMPONENTS} components.`);
  const { errors, dialect: own } = inspection.verdict;
  if (own !== "adia" && own !== "v0.9")
    throw new UserError(
      "INVALID_DOCUMENT",
      `Only Adia and v0.9 documents can be refined, and this one is ${own}. screen_convert upgrades it.`,
    );

  const start = errors.length > 0 ? surfaceIn(await inspectDocument(structuredClone(inspection.messages))) : given;
  const mended = errors.length > 0 ? repair(start, errors) : [];
  if (!start.components.has(start.root))
    throw new UserError("INVALID_DOCUMENT", "The document is a fragment with no root. Send all of its messages.");
  let { surface, changes, unmade, warnings, understood } = await editByRules(start, intent);
  changes.unshift(...mended);
  let by: Authorship = { engine: "rules" };

  const reported = mended.length === 0 && /\w/.test(options.reportedErrors ?? "") ? [options.reportedErrors] : [];
  if (model && unmade.length + reported.length + (await validateDocument(surface.toMessages())).errors.length > 0) {
    const answer = await editByModel(model, given, intent, [...errors, ...reported]);
    if ("failure" in answer) unmade.unshift(answer.failure);
    else
      [surface, changes, unmade, warnings, understood, by] = [
        answer.value,
        differences(given, answer.value),
        [],
        [],
        1,
        answer.by,
      ];
  }
  return { inspection, given, own, surface, changes, unmade, warnings, understood, by } as const;
}

async function finish(edited: Awaited<ReturnType<typeof edit>>, { dialect = edited.own }: RefineOptions) {
  const { inspection, given, own, changes, unmade, warnings, understood, by } = edited;
  let { surface } = edited;
  const others = inspection.messages.filter((message) => (partsOf(message)[1].surfaceId ?? given.id) !== given.id);
  const losses = new Losses();
  if (dialect !== own) {
    surface = await surfaceOf(pageOf(surface, losses), dialect, losses);
    if (others.length > 0)
      warnings.push(
        `Only the surface "${given.id}" was rebuilt as ${dialect}. screen_convert converts a whole document.`,
      );
  }
  const messages = [...(dialect === own ? (others as Outcome["messages"]) : []), ...surface.toMessages()];
  // Nothing here can judge what a model made of the intent.
  const alignment = by.engine === "rules" ? understood : undefined;
  const validation = await validateDocument(messages, { intentAlignment: alignment });
  if (!validation.valid) warnings.push("The document has faults with no sure fix. validation.errors lists them.");
  else if (changes.length + unmade.length === 0)
    warnings.push("Nothing was changed: the validator finds no fault to mend.");
  const outcome: Outcome & { changes: Change[] } = {
    messages,
    validation,
    changes,
    suggestions: understood < 1 ? [...EXAMPLES, SEND_IT_BACK] : [],
    dialect,
    ...by,
    warnings: [...unmade, ...warnings, ...warningsOf(losses.list())],
    confidence: understood < 1 ? "low" : "high",
    ...(understood < 1 && {
      wireframe: await (await import("../generate/wireframe.ts")).wireframeOf([pageOf(surface)]),
    }),
  };
  return { outcome, alignment };
}

/** Changes a document's last surface as the intent says. */
export const refine = async (document: unknown, intent: string, options: RefineOptions = {}, model?: Model) =>
  finish(await edit(document, intent, options, model), options);

/** The edited document, or nothing when the intent is no edit of it and so describes a new screen. */
export async function continueFrom(document: unknown, intent: string, options: RefineOptions, model?: Model) {
  // A host that has drawn nothing yet sends an empty list.
  if (typeof document === "string" && /^[\s[\]{}]*$/.test(document)) return undefined;
  const edited = await edit(document, intent, options, model);
  return edited.understood !== 0 && edited.changes.length > 0 ? finish(edited, options) : undefined;
}
