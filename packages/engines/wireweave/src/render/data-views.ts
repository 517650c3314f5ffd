// A page as it looks with its samples, or in one of its states.
import { SAMPLE_FIELDS, statesOf, within } from "../language/data.ts";
import type { Element, Node } from "../language/tree.ts";
import { entriesOf, isFields, listOf, lookUp, textOf } from "../language/values.ts";

const OVERLAYS = new Set(["Modal", "Drawer", "Popover", "Dropdown", "Toast"]);
const NEVER_REPLACED = new Set([...OVERLAYS, "Header", "Sidebar", "Footer", "State", "Annotations"]);
const EDITED = new Set(["Input", "Textarea", "Select", "Radio", "Slider"]);

const valueIn = (sample: unknown, path: unknown) =>
  textOf(path)
    .split(".")
    .reduce((holder, key) => (isFields(holder) ? lookUp(holder, key) : undefined), sample);

function showing(node: Node, sample: unknown): Node[] {
  if (node.when !== undefined && (node.is ?? node.isNot) === undefined && valueIn(sample, node.when) === false)
    return [];
  const field = lookUp(SAMPLE_FIELDS, node.type);
  const value = valueIn(sample, node.bind ?? (node.type === "Avatar" ? undefined : node.name));
  const children = node.each === undefined ? node.children?.flatMap((child) => showing(child, sample)) : node.children;
  return [{ ...node, children, ...(field && value !== undefined && { [field]: value }) }];
}

/** The page with the children of each list once more for every sample, and with "All" in each filter that starts unset. */
export function withSamples(page: Element): Element {
  const nodes = within(page);
  if (!nodes.some(({ each, filter }) => (each ?? filter) !== undefined)) return page;
  const filters = new Set(nodes.flatMap(({ filter }) => listOf(filter)));
  const fill = (node: Node): Node => {
    const children = node.children?.map(fill);
    if (node.type === "Select" && filters.has(node.name) && (node.value ?? node.placeholder) === undefined)
      return /^(all|any)\b/i.test(entriesOf(node.options)[0]?.label ?? "") ? node : { ...node, placeholder: "All" };
    if (node.each === undefined || !children) return children ? { ...node, children } : node;
    const items = [
      children,
      ...listOf(node.samples).map((sample) => children.flatMap((each) => showing(each, sample))),
    ];
    return { ...node, children: items.flatMap((item, at) => item.map((child) => ({ ...child, itemIndex: at }))) };
  };
  return fill(page) as Element;
}

const isList = (node: Node) =>
  node.each !== undefined
    ? !within(node).some(({ type = "" }) => EDITED.has(type))
    : node.bind !== undefined && (node.type === "Table" || node.type === "List");

/** In the innermost box that has all that is bound, the run from the first such child to the last. */
function boundContent(page: Element): Node[] {
  const isEdited = within(page).some(
    (node) => (node.each ?? node.bind) !== undefined && within(node).some(({ type = "" }) => EDITED.has(type)),
  );
  const counts = (node: Node) =>
    (node.bind ?? node.each ?? node.when ?? node.adds) !== undefined ||
    (isEdited && node.type === "Button" && (node.primary === true || node.action === "submit"));
  const holds = (node: Node): boolean =>
    !NEVER_REPLACED.has(node.type ?? "") && (counts(node) || (node.children ?? []).some(holds));
  for (let list = page.children ?? []; ; ) {
    const run = list.slice(list.findIndex(holds), list.findLastIndex(holds) + 1);
    const [only] = run;
    const isShell = only?.children?.some(({ type }) => type === "Main");
    if (!only || run.length > 1 || counts(only) || only.type === "Tabs" || (only.type === "Row" && !isShell))
      return run;
    list = only.children ?? [];
  }
}

/** The page with a state's content in place of what is bound. The empty state replaces only the first list, if there is one. */
export function inState(page: Element, state: Element): Element {
  const content = boundContent(page).filter(({ type = "" }) => !NEVER_REPLACED.has(type));
  const list = state.name === "empty" && content.flatMap((node) => within(node)).find(isList);
  const gone = list ? [list] : content;
  const retried = (node: Node): Node => ({
    ...node,
    children: node.children?.map(retried),
    ...(node.action === "retry" && { navigate: page.title ?? page.id }),
  });
  // The fields that filter a table look the same without it.
  const filter = gone.flatMap((node) => within(node)).flatMap((node) => listOf(node.filter));
  const shown: Node = { type: "Stack", loc: state.loc, gap: 3, filter, children: state.children?.map(retried) };
  const swap = (node: Node): Node[] =>
    node === gone[0] ? [shown] : gone.includes(node) ? [] : [{ ...node, children: node.children?.flatMap(swap) }];
  const children = gone.length > 0 ? page.children?.flatMap(swap) : [...(page.children ?? []), shown];
  return { ...page, children };
}

/** A page for each state of each page, to be drawn after them. */
export const statePages = (page: Element, name: string): Element[] =>
  statesOf(page).map((state) => ({
    ...inState(page, state),
    title: `${name}: ${textOf(state.name)}`,
    id: undefined,
    x: undefined,
    y: undefined,
  }));
