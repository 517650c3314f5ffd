import { SKETCH_FORMAT } from "@core/screen/sketch";
import { WIREFRAME_GUIDE } from "@core/screen-formats/guide";
import { designFor } from "@core/screen-text";
import { antiPatterns } from "../check/anti-patterns.ts";
import { searchComponents, searchCompositions } from "../library/shelf.ts";
import { surfaceOf } from "../surface/index.ts";
import { classify } from "./classify.ts";
import { describeComponent, typeOf } from "./components.ts";

const TOKEN_BUDGETS = [200, 1000, 3000, 8000, Number.POSITIVE_INFINITY];
const CHARS_PER_TOKEN = 4;
/** Room for the keys and the count that are added last. */
const ENVELOPE_CHARS = 60;
const FRAME = /^(Card|Header|Section|Footer|Column|Row|Text)$/;

export async function classifyIntent(intent: string) {
  const { page, pattern, share } = await designFor(intent);
  const understood = share > 0;
  const drawn = understood ? (await surfaceOf(page, "adia")).componentList().map(({ component }) => component) : [];
  const named = searchComponents(intent, { limit: understood ? 2 : 6 }).map(({ item }) => typeOf(item));
  // What is particular to the intent comes before the frame that every screen has.
  const types = [...drawn.filter((type) => !FRAME.test(type)), ...named, ...drawn];
  return {
    ...classify(intent, understood ? page : undefined),
    ...(pattern && { domain: pattern.domain }),
    suggestedComponents: [...new Set(types)],
  };
}

type Reference = Extract<ReturnType<typeof describeComponent>, { children: string[] }>;

function entryFor(type: string, tier: number): object {
  if (tier === 0) return { type };
  if (tier === 4) return describeComponent(type, "reference");
  const { component: _, events, ...summary } = describeComponent(type, "summary") as Reference;
  if (tier === 1) {
    const values = Object.entries(summary.properties).map(([name, property]) => [name, property.enum ?? property.type]);
    return { type, properties: Object.fromEntries(values), slots: summary.slots };
  }
  const reference = describeComponent(type, "reference") as Reference;
  return { ...summary, events, children: reference.children, tokens: Object.keys(reference.tokens).slice(0, 8) };
}

/** What a model needs to write this screen, most useful first, cut to the tier's budget. */
export async function assembleContext(intent: string, tier: number) {
  const { domain, suggestedComponents } = await classifyIntent(intent);
  const head = {
    intent: intent.slice(0, 200),
    domain,
    tier,
    ...(tier > 0 && { screenFormat: SKETCH_FORMAT }),
    ...(tier > 1 && { wireframeFormat: WIREFRAME_GUIDE }),
  };
  let room = (TOKEN_BUDGETS[tier] ?? 0) * CHARS_PER_TOKEN - JSON.stringify(head).length - ENVELOPE_CHARS;
  const fitting = <Entry>(entries: Entry[]) =>
    entries.filter((entry) => {
      const size = JSON.stringify(entry).length + 1;
      if (size > room) return false;
      room -= size;
      return true;
    });
  const components = fitting(suggestedComponents.map((type) => entryFor(type, tier)));
  const patterns = tier >= 3 ? searchCompositions(intent, { limit: 3 }) : [];
  const context = {
    ...head,
    components,
    antiPatterns: fitting(tier >= 2 ? antiPatterns : []),
    patterns: fitting(patterns.map(({ item: { name, description, template } }) => ({ name, description, template }))),
  };
  return { ...context, estimatedTokens: Math.ceil(JSON.stringify(context).length / CHARS_PER_TOKEN) };
}
