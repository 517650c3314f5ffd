import { asList, type Component, type Json } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { FIELDS, type Item, isOneOf, KINDS, type Kind } from "@core/screen/sketch";
import { detailsOf, kindOf } from "../convert/lift.ts";
import { boundPath, type Draft, valueAt } from "../draft/index.ts";

/** An object and its key that hold some words. */
export type Caption = [holder: Json, key: string];

/** What a person sees as one thing: a field with its label, or a card with its table. */
export interface Thing {
  /** Its outermost component. */
  id: string;
  kind: Kind;
  label: string;
  caption?: Caption;
  /** The component that holds its value, options or columns. */
  control: Component;
}

export const parentOf = (draft: Draft, id: string) =>
  draft.subtree().find((each) => draft.childrenOf(each).includes(id));

/** The components that lowering made as parts of this one. */
export const partsNamed = (draft: Draft, id: string, name = "") =>
  draft
    .subtree(id)
    .filter((each) => each.startsWith(`${id}_${name}`))
    .map((each) => draft.get(each));

export function captionOf(component: Component | undefined): Caption | undefined {
  const key = ["label", "text", "textContent", "alt", "heading"].find((each) => component?.[each] !== undefined);
  return component && key ? [component, key] : undefined;
}

export const wordsOf = (draft: Draft, caption: Caption | undefined) =>
  String((caption && draft.resolve(caption[0][caption[1]])) ?? "");

/** The heading that opens a card or a page. */
export function headingIn(draft: Draft, id: string): Component | undefined {
  const own = draft.components.get(`${id}_title`);
  if (own) return own;
  const isFrame = ({ component }: Component) => /^(header|section|form|col-ui|row-ui)$/.test(tagOf(component) ?? "");
  const first = draft
    .subtree(id)
    .slice(1)
    .map((each) => draft.get(each))
    .find((each) => !isFrame(each));
  return first && (first.slot === "heading" || kindOf(first) === "heading") ? first : undefined;
}

/** The entry of a standard `Tabs` that shows this component. */
export function tabOf(draft: Draft, id: string): Json | undefined {
  const tabs = [...draft.components.values()].flatMap((each) => asList(each.tabs) as Json[]);
  return tabs.find((tab) => Object(tab).child === id);
}

function thingAt(draft: Draft, id: string): Thing | undefined {
  const component = draft.get(id);
  const part = (name: string) => draft.components.get(`${id}_${name}`);
  const [child] = draft.childrenOf(id).map((each) => draft.get(each));
  const isWrapper = tagOf(component.component) === "field-ui";
  const control = part("control") ?? part("content") ?? part("modal") ?? (isWrapper ? child : undefined) ?? component;
  const tab = draft.dialect === "adia" ? undefined : tabOf(draft, id);
  const drawnAs = tab ? "section" : kindOf(control);
  // The id of a lowered item starts with its kind, which says more than the components that stand in for it.
  const named = KINDS.find((each) => each === id.split("-")[0]);
  const isLowered =
    partsNamed(draft, id).length > 0 || (isOneOf(FIELDS, named) && isOneOf(FIELDS, drawnAs)) || named === "badge";
  const kind = (isLowered && named) || drawnAs;
  if (!kind) return undefined;
  const caption: Caption | undefined = tab
    ? [tab, "title"]
    : (captionOf(part("title") ?? part("text")) ??
      captionOf(component) ??
      captionOf(control) ??
      captionOf(kind === "button" ? child : kind === "section" ? headingIn(draft, id) : undefined));
  return { id, kind, label: wordsOf(draft, caption), caption, control };
}

/** Everything that can be named, in reading order. The parts of a thing are not things themselves. */
export function thingsOf(draft: Draft): Thing[] {
  const things: Thing[] = [];
  const inner = new Set<unknown>();
  for (const id of draft.subtree()) {
    const owner = /^([^_]*)_/.exec(id)?.[1];
    const isPart = inner.has(draft.get(id)) || (owner !== undefined && draft.components.has(owner));
    const thing = isPart ? undefined : thingAt(draft, id);
    if (!thing || (id === draft.root && /^(section|row|grid)$/.test(thing.kind))) continue;
    things.push(thing);
    inner.add(thing.control).add(thing.caption?.[0]);
  }
  return things;
}

/** A thing as an item that lowers to the like of it. */
export function itemOf(draft: Draft, { id, kind, label, control }: Thing): Item {
  const texts = (name: string) => partsNamed(draft, id, name).map((each) => wordsOf(draft, captionOf(each)));
  const item: Item = {
    kind,
    ...(label && { label }),
    ...detailsOf(draft, draft.get(id)),
    ...detailsOf(draft, control),
  };
  if (asList(control.checks).length > 0) item.required = true;
  const options = [...texts("option"), ...texts("entry"), ...(kind === "nav" ? texts("text") : [])].filter(Boolean);
  if (options.length > 0) item.options = options;
  if (kind === "chart" && typeof control.type === "string") item.chart = control.type as Item["chart"];
  if (kind === "stat") item.value ??= texts("value")[0];

  const path = boundPath(control.children);
  const rows = path ? (asList(valueAt(draft.model, path)) as Json[]) : undefined;
  if (rows && kind === "chart")
    item.points = rows.map((row) => ({ label: String(row.label), value: Number(row.value) }));
  if (rows && kind === "table") {
    const keys = partsNamed(draft, id, "cell-").map(({ text }) => boundPath(text) ?? "");
    Object.assign(item, { columns: texts("column-"), rows: rows.map((row) => keys.map((key) => row[key] ?? "")) });
  }
  return item;
}
