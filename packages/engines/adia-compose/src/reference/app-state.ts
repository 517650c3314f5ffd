import { allItems, type Item, isField, type Sketch as Screen } from "@core/screen/sketch";
import { camel } from "../draft/index.ts";
import { lowerScreen } from "../lower/index.ts";
import { classify } from "./classify.ts";

const TYPES: Partial<Record<Item["kind"], string>> = {
  number: "number",
  slider: "number",
  rating: "number",
  checkbox: "boolean",
  switch: "boolean",
  date: "date",
  datetime: "date",
  select: "enum",
  radio: "enum",
  checklist: "list",
  file: "file",
};

/** The fields of a dialog or a tab describe a thing of their own. */
function entitiesIn(items: Item[], name: string): { name: string; fields: object[] }[] {
  const isOwn = (item: Item) => !!item.label && /^(dialog|section)$/.test(item.kind);
  const flat = (list: Item[]): Item[] =>
    list.flatMap((item) => (isOwn(item) ? item : [item, ...flat(item.items ?? [])]));
  const here = flat(items);
  const fields = here.filter(isField).map(({ kind, label, required, options }) => ({
    name: camel(label ?? kind),
    type: TYPES[kind] ?? "string",
    required,
    options,
  }));
  return [
    ...(fields.length > 0 ? [{ name, fields }] : []),
    ...here.flatMap((item) => {
      if (isOwn(item)) return entitiesIn(item.items ?? [], item.label ?? name);
      if (!/^(table|list|timeline)$/.test(item.kind)) return [];
      const columns = (item.columns ?? ["Name"]).map((column) => ({ name: camel(column), type: "string" }));
      return [{ name: item.label ?? `${name} rows`, fields: columns }];
    }),
  ];
}

/** The things that a screen holds, its views, and the data model and actions that generating it would give. */
export function planAppState(intent: string, screen: Screen) {
  const draft = lowerScreen(screen, "adia");
  const all = allItems(screen.items);
  const title = screen.title ?? "Main";
  const panes = all.flatMap(({ kind, items = [] }) => (kind === "tabs" ? items : []));
  const view = (name: string, kind: string, items: Item[] = []) => ({
    name,
    kind,
    shows: items.map((item) => item.label ?? item.kind),
  });
  return {
    intent,
    domain: classify(intent, screen).domain,
    entities: entitiesIn(screen.items, title),
    tasks: all.flatMap(({ kind, label, trigger }) => (kind === "button" ? label : trigger) ?? []),
    views: [
      view(title, "page", screen.items),
      ...panes.map(({ label = "Tab", items }) => view(label, "tab", items)),
      ...all.filter(({ kind }) => kind === "dialog").map(({ label = "Dialog", items }) => view(label, "dialog", items)),
    ],
    model: draft.model,
    actions: draft.actions.filter(({ handler }) => handler === "emit-event"),
  };
}
