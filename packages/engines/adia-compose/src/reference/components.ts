import { registryMap, schemaTagOf, tagOf, typeNames, typeOfTag } from "@core/a2ui/registry";
import { type ComponentInfo, componentByTag, components } from "@core/adia-ui/catalog";
import { nearest, UserError } from "@core/diagnostics";
import { compositionsUsing } from "../library/graph.ts";
import { chunks, compositions, searchComponents } from "../library/shelf.ts";

export type Level = "index" | "summary" | "reference";

const SUMMARY_CHARS = 140;

function firstSentence(description: string): string {
  const [sentence = ""] = description.split(/(?<!e\.g|i\.e|vs)\. /);
  return sentence.length > SUMMARY_CHARS ? sentence.slice(0, SUMMARY_CHARS).replace(/\s*\S*$/, "…") : sentence;
}

/** The name to write in a document: `Column`, where the schema says `Col`. */
export const typeOf = ({ type }: ComponentInfo) => typeOfTag(tagOf(type) ?? "") ?? type;

export const componentMap = () =>
  components.map((info) => `${typeOf(info)} -> <${tagOf(info.type)}>: ${firstSentence(info.description)}`).join("\n");

/** The registry's name for a type, an alias or a tag, in any letter case. */
function knownName(typed: string): string {
  const name = typed.trim().replace(/^<|>$/g, "");
  const found = tagOf(name) ? name : typeNames.find((each) => each.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const related = searchComponents(name, { limit: 3 }).map(({ item }) => typeOf(item));
  throw new UserError("NOT_FOUND", `No component is called "${name.slice(0, 80)}". get_component_map lists them all.`, {
    suggestions: [...new Set([...nearest(name, typeNames), ...related])],
  });
}

/** The types that stand directly inside this one, somewhere in the compositions. */
function childrenOf(tag: string): string[] {
  const types = compositions.flatMap(({ template }) => {
    const ids = template.filter(({ component }) => tagOf(component) === tag).flatMap((each) => each.children ?? []);
    return ids.length === 0 ? [] : template.filter(({ id }) => ids.includes(id)).map(({ component }) => component);
  });
  return [...new Set(types)];
}

export function describeComponent(typed: string, level: Level) {
  const name = knownName(typed);
  const tag = tagOf(name) ?? name;
  const type = typeOfTag(tag) ?? name;
  const info = componentByTag(schemaTagOf(name) ?? "");
  const description = info?.description ?? `Drawn as <${tag}>. The catalog has no schema for it.`;
  const index = {
    type,
    tag,
    component: tag,
    description: level === "reference" ? description : firstSentence(description),
  };
  if (level === "index") return index;
  const { properties = {}, slots = {}, events = {}, tokens = {}, related = [], antiPatterns = [] } = info ?? {};
  if (level === "summary") {
    const bare = Object.entries(properties).map(([key, { description: _, ...property }]) => [key, property]);
    return { ...index, properties: Object.fromEntries(bare), slots: Object.keys(slots), events: Object.keys(events) };
  }
  return {
    ...index,
    aliases: registryMap().entries.find((entry) => entry.tag === tag)?.aliases,
    properties,
    slots,
    events,
    children: childrenOf(tag),
    tokens,
    patterns: compositionsUsing(type),
    related,
    antiPatterns,
  };
}

/** The chunks whose outermost element is this component, or this native tag. */
export function chunksOf(typed: string) {
  const plain = typed.trim().toLowerCase();
  const tag = chunks.some(({ primary }) => primary === plain) ? plain : tagOf(knownName(typed));
  const found = chunks.filter(({ primary }) => primary === tag);
  return {
    component: tag,
    count: found.length,
    chunks: found.map(({ name, kind, primary, description }) => ({ name, kind, primary, description })),
  };
}
