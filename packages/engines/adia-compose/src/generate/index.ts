import { type Verdict, validateDocument } from "@core/a2ui";
import { allNodes, childrenOf, isField, type Json, type Page } from "@core/screen";
import { isOneOf } from "@core/screen/sketch";
import { Losses } from "@core/screen-formats/losses";
import type { Authorship, Model } from "../model/index.ts";
import { classify } from "../reference/classify.ts";
import { type OutputDialect, surfaceOf, warningsOf } from "../surface/index.ts";
import { design, type Given } from "./design.ts";

export { byModel, design } from "./design.ts";

/** A document, with its verdict and how it came about. */
export interface Outcome extends Authorship {
  messages: Json[];
  validation: Verdict;
  suggestions: string[];
  dialect: OutputDialect;
  warnings: string[];
  /** `high` only when the finished screen has all that the request names, each whole and of its kind. */
  confidence: "high" | "low";
  /** With `low`: the parts of the request that the screen does not show. */
  leftOut?: string[];
  /** With `low`: the screen as Wireweave text, to edit and send back. */
  wireframe?: string;
}

export interface GenerateOptions extends Given {
  dialect?: OutputDialect;
  surfaceId?: string;
}

export const SEND_IT_BACK = "Edit wireframe so that it has what is missing, and pass it to generate_ui as wireframe.";

/** Next steps, each in words that `refine_ui` understands. */
function suggestionsFor({ title, children }: Page): string[] {
  const all = allNodes(children);
  const fields = all.filter(isField);
  const field = fields.find(
    (each) =>
      !isOneOf(["checkbox", "switch", "slider"], each.kind) && !(each.kind === "input" && each.type === "search"),
  );
  const has = (kind: string) => all.some((node) => node.kind === kind || (node.kind === "input" && node.type === kind));
  return [
    !title && !has("heading") && 'Set the title to "…"',
    field?.label && !fields.some(({ required }) => required) && `Make "${field.label}" required`,
    has("table") && !has("search") && "Add a search box above the table",
    has("table") && !has("pagination") && "Add pagination below the table",
  ].filter((each) => typeof each === "string");
}

/** Wireweave cannot say which folds are open, and draws them all so. Of several in a row, a real page opens the first. */
function closeLaterFolds({ children }: Page): void {
  for (const siblings of [children, ...allNodes(children).map(childrenOf)])
    for (const [at, node] of siblings.entries())
      if (node.kind === "accordion" && siblings[at - 1]?.kind === "accordion")
        for (const pane of node.children) if (pane.kind === "pane") pane.open = undefined;
}

/** One surface for each page. */
export async function messagesFor(pages: Page[], dialect: OutputDialect, surfaceId = "default") {
  const losses = new Losses();
  const messages: Json[] = [];
  for (const page of pages) {
    closeLaterFolds(page);
    // Several pages name each other, so each surface keeps its page's id.
    const id = pages.length > 1 ? page.id : surfaceId;
    // A wireframe names every page, and the name is no part of what it shows, so it is no loss.
    messages.push(...(await surfaceOf({ ...page, id, title: undefined }, dialect, losses)).toMessages());
  }
  return { messages, losses: losses.list() };
}

/** A wireframe, a sketch or an intent as valid messages. With `asking`, a model is tried before the rules. */
export async function generate(intent: string, options: GenerateOptions = {}, asking?: { model?: Model }) {
  const { dialect = "adia", surfaceId } = options;
  const { pages, warnings, pattern, alignment, leftOut, confidence, ...by } = await design(intent, options, asking);
  const { messages, losses } = await messagesFor(pages, dialect, surfaceId);
  const isOpen = confidence === "low" && by.engine !== "wireframe";
  const [first] = pages as [Page];
  const outcome: Outcome = {
    messages,
    validation: await validateDocument(messages, { intentAlignment: alignment }),
    suggestions: isOpen ? [SEND_IT_BACK] : suggestionsFor(first),
    dialect,
    ...by,
    warnings: [...warnings, ...warningsOf(losses, { isStyled: by.engine === "wireframe" })],
    confidence,
    ...(isOpen && { leftOut, wireframe: await (await import("./wireframe.ts")).wireframeOf(pages) }),
  };
  const domain = pattern?.domain ?? classify(intent, alignment === 0 ? undefined : first).domain;
  return { outcome, about: { domain, pattern: pattern?.name ?? "custom", alignment } };
}
