import { allNodes, camel, childrenOf, type Field, has, isField, labelOf, type Node, type Page } from "@core/screen";
import { isOneOf } from "@core/screen/sketch";
import type { Design } from "../generate/design.ts";
import { surfaceOf } from "../surface/index.ts";
import { classify } from "./classify.ts";

const TYPES: Record<string, string> = {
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

interface Entity {
  name: string;
  fields: object[];
}

const nameOf = (node: Node) => (typeof labelOf(node) === "string" ? String(labelOf(node)) : undefined);

const fieldOf = (field: Field) => ({
  name: field.name ?? camel(nameOf(field) ?? field.kind),
  type: TYPES[field.kind === "input" ? (field.type ?? "") : field.kind] ?? "string",
  required: field.required,
  options: "options" in field ? field.options.map(({ label }) => label) : undefined,
});

/** The fields of a dialog, a tab or a titled card describe a thing of their own. A search box describes none. */
function entitiesIn(nodes: Node[], name: string): Entity[] {
  const isOwn = (node: Node) => !!nameOf(node) && has(node, "titled");
  const flat = (list: Node[]): Node[] =>
    list.flatMap((node) => (isOwn(node) ? node : [node, ...flat(childrenOf(node))]));
  const here = flat(nodes);
  const fields = here.filter(isField).filter((field) => field.kind !== "input" || field.type !== "search");
  return [
    ...(fields.length > 0 ? [{ name, fields: fields.map(fieldOf) }] : []),
    ...here.flatMap((node) => {
      if (isOwn(node)) return entitiesIn(childrenOf(node), nameOf(node) ?? name);
      if (node.kind !== "table") return [];
      const columns = node.columns.flatMap(({ label }, at) => {
        const isNumber = node.rows.length > 0 && node.rows.every((row) => typeof row[at] === "number");
        return label ? { name: camel(label), type: isNumber ? "number" : "string" } : [];
      });
      return [{ name: fields.length > 0 ? `${name} rows` : name, fields: columns }];
    }),
  ];
}

/** The things that a design holds, its views, and the data model and actions that generating it would give. */
export async function planAppState(intent: string, { pages, pattern, confidence, leftOut, warnings, engine }: Design) {
  const surfaces = await Promise.all(pages.map((page) => surfaceOf(page, "adia")));
  const all = pages.flatMap(({ children }) => allNodes(children));
  const titleOf = (page: Page) => page.title ?? "Main";
  const view = (name: string, kind: string, nodes: Node[]) => ({
    name,
    kind,
    shows: [
      ...new Set(
        allNodes(nodes).flatMap((node) =>
          isField(node) || isOneOf(["card", "section", "stat", "chart", "table", "tabs", "button"], node.kind)
            ? (nameOf(node) ?? node.kind)
            : [],
        ),
      ),
    ],
  });
  const panes = all.flatMap((node) => (node.kind === "tabs" ? node.children : []));
  const entities = pages.flatMap((page) => entitiesIn(page.children, titleOf(page)));
  const isPlanned = confidence === "high" && entities.length > 0;
  const advice =
    "This plans only what the drawn screen holds. For a whole app, pass a wireframe with a page for each view, a table for each list and a form for each record.";
  return {
    intent,
    domain: pattern?.domain ?? classify(intent, pages[0]).domain,
    entities,
    tasks: [...new Set(all.flatMap((node) => (node.kind === "button" && nameOf(node)) || []))],
    views: [
      ...pages.map((page) => view(titleOf(page), "page", page.children)),
      ...panes.map((pane) => view(nameOf(pane) ?? "Tab", "tab", childrenOf(pane))),
      ...all.flatMap((node) => (node.kind === "dialog" ? view(nameOf(node) ?? "Dialog", "dialog", node.children) : [])),
    ],
    model: Object.assign({}, ...surfaces.map(({ data }) => data)),
    actions: surfaces.flatMap(({ actions }) => actions.filter(({ handler }) => handler === "emit-event")),
    engine,
    confidence: isPlanned ? "high" : "low",
    ...(!isPlanned && { leftOut }),
    warnings: isPlanned ? warnings : [...warnings, advice],
  };
}
