// Every property of every kind, each set alone on a small screen.
import { screenOf } from "@core/screen";
import { KINDS } from "@core/screen/kinds";
import { common } from "../../screen/src/parts.ts";

const text = (id) => ({ id, kind: "text", text: `Words of ${id}` });
const pane = (id) => ({ id, kind: "pane", label: `Pane ${id}`, children: [text(`in-${id}`)] });
const entries = [{ label: "First" }, { label: "Second" }];
const options = ["a", "b"].map((value) => ({ label: `Option ${value}`, value }));
const NEEDS = {
  children: [text("one"), text("two"), text("three")],
  text: "Some words",
  label: "A label",
  level: 2,
  value: "12",
  icon: "bell",
  entries,
  options,
  columns: [{ label: "Boat" }],
  rows: [["Heron"]],
  type: "line",
  labels: ["Mon"],
  series: [{ values: [3] }],
};

/** What a writer shows as it is, so the test looks for the very word. */
const WORDED = /^(label|text|description|alt|hint|error|placeholder|caption|change|aria|name|pattern|title)$/;

const ACTIONS = (word) => [
  [{ do: "navigate", page: word }],
  [{ do: "link", url: `https://example.com/${word}` }],
  [{ do: "back" }],
  [{ do: "open", target: "dialog" }],
  [{ do: "event", name: word }],
  [{ do: "submit", event: word }],
  [{ do: "add", target: "list" }],
  [{ do: "retry" }],
];

/** Values for the properties whose schema does not say what a meaningful one is. */
const GIVEN = {
  actions: (word) => ACTIONS(word),
  when: () => [{ path: "/flag" }, { path: "/kind", is: "b" }, { path: "/kind", not: ["a"] }],
  checks: (word) => [[{ condition: { path: "/flag" }, message: word }]],
  messages: (word) => [{ required: word }],
  repeat: () => [{ path: "/boats" }],
  item: () => [{ path: "/boats" }],
  path: () => ["/boats"],
  search: () => ["q"],
  filters: () => [["q"]],
  rowActions: (word) => [[{ id: "edit", kind: "button", label: word }]],
  links: (word) => [[{ text: "words", actions: [{ do: "link", url: `https://example.com/${word}` }] }]],
  icon: () => ["search"],
  src: (word) => [`https://example.com/${word}.png`],
  span: () => [{ md: 3 }],
  width: () => [120, "full"],
  active: () => [1],
  columns: () => [3],
  pages: () => [2],
  entries: (word) => [[{ label: word }]],
};

function valuesOf(name, schema, kind, word, number) {
  if (name === "value" && "options" in KINDS[kind].props.shape)
    return [kind === "checklist" ? ["b"] : "b", { path: "/kind" }];
  if (name in GIVEN) return GIVEN[name](word);
  const { def } = schema;
  if (def.type === "optional") return valuesOf(name, def.innerType, kind, word, number);
  if (def.type === "enum") return Object.keys(def.entries);
  if (def.type === "union") return def.options.slice(0, 2).flatMap((each) => valuesOf(name, each, kind, word, number));
  if (def.type === "object") return [{ path: `/${word}` }];
  return { boolean: [true], number: [number], string: [word] }[def.type];
}

/** A node stands in a row beside another, on a page with all that it may point to. */
function screenWith(node, page = {}) {
  const placed = node.kind === "pane" ? { id: "tabs", kind: "tabs", children: [pane("other"), node] } : node;
  const children = [
    { id: "query", kind: "input", label: "Search", name: "q" },
    { id: "row", kind: "row", children: [placed, text("beside")] },
    { id: "list", kind: "stack", repeat: { path: "/boats" }, children: [text("item")] },
    { id: "opener", kind: "button", label: "Open", actions: [{ do: "open", target: "dialog" }] },
    { id: "dialog", kind: "dialog", label: "Sure?", children: [text("inside")] },
  ];
  const data = { flag: true, kind: "b", boats: [{ boat: "Heron" }, { boat: "Tern" }] };
  return screenOf({ id: "quay", title: "Quay", children, data, ...page });
}

function plainNode(kind) {
  const { shape } = KINDS[kind].props;
  const needed = Object.keys(shape).filter((name) => shape[name].def.type !== "optional" || name === "label");
  const node = { id: "it", kind, ...Object.fromEntries(needed.map((name) => [name, NEEDS[name]])) };
  return KINDS[kind].traits.includes("panes") ? { ...node, children: [pane("a"), pane("b")] } : node;
}

/** What a property needs beside it to mean anything. */
const BESIDE = {
  messages: { required: true },
  min: { type: "number" },
  max: { type: "number" },
  step: { type: "number" },
};

/** Each case is a screen without a property, and the same with each of its values. `word` is to be found, where there is one. */
export function* cases(word, number) {
  const one = (holder, name, plain, values, set) => ({
    holder,
    name,
    plain,
    values: values.map((value) => ({
      value,
      screen: set(value),
      word: WORDED.test(name) || name === "checks" || name === "messages" ? word : undefined,
    })),
  });
  for (const kind of Object.keys(KINDS).filter((each) => each !== "slot" && each !== "foreign")) {
    const shape = { ...common.shape, ...KINDS[kind].props.shape };
    for (const name of Object.keys(shape)) {
      if (/^(children|place|foreign|component)$/.test(name)) continue;
      const isNeeded = shape[name].def.type !== "optional";
      if (isNeeded && /^(options|columns|rows|labels|series)$/.test(name)) continue;
      const node = { ...plainNode(kind), ...((kind === "input" || name === "messages") && BESIDE[name]) };
      const values = valuesOf(name, shape[name], kind, word, name === "level" ? 3 : number);
      yield one(kind, name, screenWith(node), values, (value) => screenWith({ ...node, [name]: value }));
    }
    if (!KINDS[kind].traits.includes("entries")) continue;
    const withEntry = (more) => screenWith({ ...plainNode(kind), entries: [entries[0], { ...entries[1], ...more }] });
    for (const name of ["label", "icon", "actions", "current", "disabled", "danger", "divided", "when", "entries"]) {
      const values = name === "label" ? [word, { path: `/${word}` }] : (GIVEN[name]?.(word) ?? [true]);
      yield one(`${kind}.entries`, name, withEntry({}), values, (value) => withEntry({ [name]: value }));
    }
  }
  const PAGE = {
    title: word,
    route: "/quay/:id",
    states: { empty: [text("none")] },
    width: 390,
    centered: true,
    background: "muted",
  };
  for (const [name, value] of Object.entries(PAGE))
    yield one("page", name, screenWith(text("it")), [value], () => screenWith(text("it"), { [name]: value }));
}

/** Values that say what a node is like anyway. */
const USUAL = {
  size: ["md"],
  variant: ["outline", "secondary"],
  tone: ["info", "primary"],
  type: ["text", "line"],
  style: ["bullets", "plain"],
  side: ["left"],
  width: ["full"],
};
export const isUsual = (to, holder, name, value) =>
  USUAL[name]?.includes(value) ||
  // Rows centre and wrap, cards and bars have a line, Adia's tables sort, and an overlay that nothing opens is drawn open.
  (name === "align" && value === "center" && ["row", "header", "footer"].includes(holder)) ||
  (name === "border" && ["card", "header", "sidebar", "footer"].includes(holder)) ||
  ["wrap", "open"].includes(name) ||
  (name === "sortable" && to === "adia") ||
  // It only says where the paths inside start.
  name === "item";
