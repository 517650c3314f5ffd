import { createIndex, keywords, termsFor, uiSynonyms, words } from "@core/search";
import pluralize from "pluralize";
import { decodeNode } from "../codec/decode.ts";
import { encode } from "../codec/encode.ts";
import type { SampleData } from "../evaluate/values.ts";
import { once } from "../vocabulary/spec.ts";
import { COLLECTION_RECIPES } from "./collections.ts";
import { CONTENT_RECIPES } from "./content.ts";
import { DATA_RECIPES } from "./data.ts";
import { INPUT_RECIPES } from "./inputs.ts";
import type { RecipeSource } from "./parts.ts";
import { SESSION_RECIPES } from "./sessions.ts";

export interface RecipeSummary {
  id: string;
  title: string;
  tag: string;
  expresses: string;
}
export interface RecipeEntry extends RecipeSummary {
  prompts: string[];
  treeJson: string;
  sampleData?: SampleData;
  emissionFsharp: string;
  variantPoints: string;
  antiPatterns: string;
}
export interface RecipeArgs {
  query: string;
}
export interface RecipeResult {
  match: RecipeEntry | null;
  alternates: RecipeSummary[];
  available: number;
}

export const RECIPES = [
  ...INPUT_RECIPES,
  ...DATA_RECIPES,
  ...CONTENT_RECIPES,
  ...SESSION_RECIPES,
  ...COLLECTION_RECIPES,
].sort((a, b) => Number(a.id) - Number(b.id));

/** Words that fit any screen, and so choose none. */
const VAGUE = new Set(
  words(`page screen view ui component widget section app panel user users simple nice new make build
    show shows display let lets give get got see something way`),
);
/** "A list of events" is about the events. */
const COLLECTIVE = /^\s*(?:(?:an?|the)\s*)?(?:list|row|set|group)\s+of\s/i;

const LINK_WORD = /\s(?:of|for|with|showing|that|where|which|listing)\s/i;

const synonyms = once(() => new Set(uiSynonyms().flat()));

/** What the shared table of UI words adds for the names that a recipe goes by. The index knows synonyms already. */
const conceptTerms = ({ tag, terms }: RecipeSource) =>
  [tag.slice(3), ...terms.split(", ")].flatMap(termsFor).filter((term) => !synonyms().has(term));

const index = once(() =>
  createIndex(RECIPES, {
    fields: {
      name: { weight: 5, text: ({ title, tag }) => [title, tag.slice(3)] },
      terms: { weight: 4, text: ({ terms }) => terms.split(", ") },
      purposes: { weight: 1.5, text: conceptTerms },
      prompts: { weight: 2, text: ({ prompts }) => prompts },
      summary: { weight: 0.7, text: (recipe) => summarise(recipe).expresses },
    },
  }),
);

function summarise({ id, title, tag, expresses }: RecipeSource): RecipeSummary {
  return { id, title, tag, expresses: expresses.replace(/(?<=\.) .*/, "") };
}

function entry({ id, title, tag, expresses, prompts, tree, sampleData, variants, avoid }: RecipeSource): RecipeEntry {
  const decoded = decodeNode(tree);
  if (!decoded.ok) throw new Error(`Recipe ${id} does not decode at ${decoded.error.path}.`);
  const treeJson = encode(decoded.value);
  return {
    id,
    title,
    tag,
    expresses,
    prompts,
    treeJson,
    ...(sampleData && { sampleData }),
    emissionFsharp: `let tree = Fuaran.UI.Ops.JsonDecode.decodeNode """${treeJson}"""`,
    variantPoints: [
      "| For | Change |",
      "|---|---|",
      ...Object.entries(variants).map(([aim, change]) => `| ${aim} | ${change} |`),
    ].join("\n"),
    antiPatterns: avoid.map((line) => `- ${line}`).join("\n"),
  };
}

function rank(query: string): RecipeSource[] {
  const key = query
    .trim()
    .toLowerCase()
    .replace(/^recipe\s*/, "");
  const named = RECIPES.find(({ id, tag }) => id === key.padStart(2, "0") || tag === key);
  if (named || /^\d*$/.test(key)) return named ? [named] : [];
  const subject = query.replace(COLLECTIVE, "");
  const asked = telling(subject);
  // In "a table of invoices", what comes before the first link word names the pattern.
  const head = new Map(
    index()
      .search(telling(subject.split(LINK_WORD)[0] ?? "").join(" "))
      .map(({ item, score }) => [item, score]),
  );
  const hits = index()
    .search(asked.join(" "))
    // One loose likeness to a long request is not a match, unless the word is one that the recipe goes by.
    .filter(({ item, score, coverage }) => score >= 2 && (coverage > 0.5 || goesBy(item, asked)))
    .map(({ item, score }) => ({ item, score: score + (head.get(item) ?? 0) / 2 }))
    .sort((a, b) => b.score - a.score);
  if (hits.length === 0 && subject !== query) return rank(query.replace(/\sof\s/i, " "));
  return hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) / 3).map(({ item }) => item);
}

const telling = (text: string) => words(text).filter((word) => !VAGUE.has(word));

function goesBy(recipe: RecipeSource, asked: string[]): boolean {
  const { title, tag, terms } = recipe;
  if (conceptTerms(recipe).some((term) => words(term).every((word) => asked.includes(word)))) return true;
  const { singular } = pluralize;
  const names = new Set(keywords(`${title} ${tag} ${terms}`).map(singular));
  const meant = asked.flatMap((word) => [
    word,
    ...(uiSynonyms().find((group) => group.includes(singular(word))) ?? []),
  ]);
  return meant.some((word) => names.has(singular(word)));
}

export const listRecipes = (): RecipeSummary[] => RECIPES.map(summarise);

export function runRecipe({ query }: RecipeArgs): RecipeResult {
  const [match, ...others] = rank(query);
  return {
    match: match ? entry(match) : null,
    alternates: others.slice(0, 3).map(summarise),
    available: RECIPES.length,
  };
}
