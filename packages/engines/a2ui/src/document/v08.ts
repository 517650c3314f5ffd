// A2UI v0.8 is judged by its own schemas, and then held as v0.9, so that every later step knows one shape.
import { isObject, withValue } from "@core/json";
import { asList, type Component, type Json } from "../dialects.ts";
import type { Reference } from "../schema/references.ts";

/** By v0.9's name for a message. */
export const V08_MESSAGES: Record<string, string> = {
  beginRendering: "createSurface",
  surfaceUpdate: "updateComponents",
  dataModelUpdate: "updateDataModel",
};

const RENAMED: Record<string, string> = {
  usageHint: "variant",
  textFieldType: "variant",
  altText: "description",
  distribution: "justify",
  alignment: "align",
  tabItems: "tabs",
  entryPointChild: "trigger",
  contentChild: "content",
  selections: "value",
  minValue: "min",
  maxValue: "max",
};
const FORMER = new Map(Object.entries({ tabs: "tabItems", trigger: "entryPointChild", content: "contentChild" }));

/** A component's type and properties: the one entry of its `component`. */
export function unwrapped(item: Json): [string, unknown] | undefined {
  const entries = isObject(item.component) ? Object.entries(item.component) : [];
  return entries.length === 1 ? entries[0] : undefined;
}

/** Google's renderers of v0.8 read `chart.items[0]` as `chart/items/0`. */
const asPointer = (path: unknown) =>
  String(path)
    .replace(/\[(\d+)\]/g, "/$1")
    .replace(/^\.\/?/, "")
    .replaceAll(".", "/");

/** A value with both a path and a literal starts its data with that literal; `seeds` takes those. */
function upgradeValue(value: unknown, seeds: [string, unknown][]): unknown {
  if (Array.isArray(value)) return value.map((each) => upgradeValue(each, seeds));
  if (!isObject(value)) return value;
  const literal = Object.entries(value).find(([key]) => /^literal[A-Z]/.test(key))?.[1];
  if (typeof value.path === "string") {
    if (literal !== undefined) seeds.push([asPointer(value.path), literal]);
    return { path: asPointer(value.path) };
  }
  if (isObject(value.template))
    return { componentId: value.template.componentId, path: asPointer(value.template.dataBinding) };
  return (
    literal ??
    value.explicitList ??
    Object.fromEntries(Object.entries(value).map(([key, each]) => [key, upgradeValue(each, seeds)]))
  );
}

export function upgradeComponent(item: Json, seeds: [string, unknown][] = []): Component {
  const [type = "", given] = unwrapped(item) ?? [];
  const { primary, action, maxAllowedSelections, ...own } = isObject(given) ? given : ({} as Json);
  const component: Component = {
    id: String(item.id),
    component: type,
    ...(item.weight !== undefined && { weight: item.weight }),
  };
  for (const [key, value] of Object.entries(own)) {
    const name =
      type === "TextField" && key === "text"
        ? "value"
        : type === "MultipleChoice" && key === "variant"
          ? "displayStyle"
          : key;
    if (name !== "id" && name !== "component")
      component[Object.hasOwn(RENAMED, name) ? (RENAMED[name] as string) : name] = upgradeValue(value, seeds);
  }
  if (primary) component.variant = "primary";
  if (component.fit === "scale-down") component.fit = "scaleDown";
  if (isObject(action)) {
    const context = asList(action.context)
      .filter(isObject)
      .map(({ key, value }) => [key, upgradeValue(value, seeds)]);
    component.action = {
      event: { name: action.name, ...(context.length > 0 && { context: Object.fromEntries(context) }) },
    };
  }
  if (type === "MultipleChoice")
    Object.assign(component, {
      component: "ChoicePicker",
      variant: maxAllowedSelections === 1 ? "mutuallyExclusive" : "multipleSelection",
    });
  if (type !== "TextField" || component.variant !== "date") return component;
  const { variant: _, ...field } = component;
  return { ...field, component: "DateTimeInput", enableDate: true };
}

/** Where a reference of the upgraded component stands in the one that was written. */
export function formerPlace({ id, at }: Reference, type: string): Reference {
  const [, key = "", ...rest] = at.split("/");
  const inner = key === "children" ? [rest[0] === "componentId" ? "template" : "explicitList"] : [];
  return { id, at: ["/component", type, FORMER.get(key) ?? key, ...inner, ...rest].join("/") };
}

/** A map with the keys 0, 1, 2… is how v0.8 writes a list. */
function withLists(value: unknown): unknown {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, withLists(each)] as const);
  return entries.length > 0 && entries.every(([key], at) => key === String(at))
    ? entries.map(([, each]) => each)
    : Object.fromEntries(entries);
}

function asData(contents: unknown): unknown {
  const entries = asList(contents)
    .filter(isObject)
    .map(({ key, valueMap, valueString, valueNumber, valueBoolean }): [string, unknown] => [
      asPointer(key),
      valueMap ? asData(valueMap) : (valueString ?? valueNumber ?? valueBoolean),
    ]);
  const [only] = entries;
  if (entries.length === 1 && only?.[0] === "") return only[1];
  return entries.reduce((data, [key, value]) => (key ? withValue(data, key, value) : data), {});
}

/** The `contents` of a data update as plain data. */
export const upgradeData = (contents: unknown): unknown => withLists(asData(contents));
