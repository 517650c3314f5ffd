import { type Verdict, validateDocument } from "@core/a2ui";
import type { Json } from "@core/a2ui/dialects";
import { allItems, checkSketch as checkScreen, isField, type Sketch as Screen } from "@core/screen/sketch";
import type { OutputDialect } from "../draft/index.ts";
import { lowerScreen } from "../lower/index.ts";
import type { Authorship, Model } from "../model/index.ts";
import { classify } from "../reference/classify.ts";
import { type Design, designByModel, designByRules } from "./screen.ts";

export { convertHtml } from "./html.ts";
export { designByModel, designByRules } from "./screen.ts";

/** A document, with its verdict and how it came about. */
export interface Outcome extends Authorship {
  messages: Json[];
  validation: Verdict;
  suggestions: string[];
  dialect: OutputDialect;
  warnings: string[];
}

export interface GenerateOptions {
  /** Build this, and do not read the intent. */
  screen?: unknown;
  dialect?: OutputDialect;
  surfaceId?: string;
}

/** Next steps, each in words that `refine_ui` understands. */
function suggestionsFor({ title, items }: Screen): string[] {
  const all = allItems(items);
  const field = all.find((item) => isField(item) && !/^(checkbox|switch|slider|search)$/.test(item.kind));
  const has = (kind: string) => all.some((item) => item.kind === kind);
  return [
    !title && !has("heading") && 'Set the title to "…"',
    field?.label && !all.some(({ required }) => required) && `Make "${field.label}" required`,
    has("table") && !has("search") && "Add a search box above the table",
    has("table") && !has("pagination") && "Add pagination below the table",
  ].filter((each) => typeof each === "string");
}

function design(intent: string, given: unknown, asking?: { model?: Model }): Design | Promise<Design> {
  if (given !== undefined) return { screen: checkScreen(given), warnings: [], alignment: 1, engine: "screen" };
  const byRules = designByRules(intent);
  return asking ? designByModel(intent, asking.model, byRules) : byRules;
}

/** An intent as valid messages. With `asking`, a model is tried before the rules. */
export async function generate(intent: string, options: GenerateOptions = {}, asking?: { model?: Model }) {
  const { dialect = "adia", surfaceId } = options;
  const { screen, warnings, starter, alignment, ...by } = await design(intent, options.screen, asking);
  const draft = lowerScreen(screen, dialect, surfaceId);
  const messages = draft.toMessages();
  const outcome: Outcome = {
    messages,
    validation: await validateDocument(messages, { intentAlignment: alignment }),
    suggestions: suggestionsFor(screen),
    dialect,
    ...by,
    warnings: [...warnings, ...draft.warnings],
  };
  const { domain } = classify(intent, alignment > 0 ? screen : undefined);
  return { outcome, about: { domain, pattern: starter ?? "custom", alignment } };
}
