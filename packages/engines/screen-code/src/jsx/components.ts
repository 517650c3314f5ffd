// The uses of a design's component become one component, whose props are where they differ.
import type { Names } from "@core/screen";
import { fileName, pascalName } from "../plan/names.ts";
import type { OwnComponent } from "../writer.ts";
import { type Hole, shapeOf, Template } from "./template.ts";
import { type Child, Code, Element, h, Mixed, oneOf, type Value, withElements } from "./tree.ts";
import { asOwn, SLOT } from "./view.ts";

/** Props that take one of a few words, which a prop's type must keep. */
const WORD_PROPS = /(variant|size|tone|type|side|role|align|justify|background|orientation|marker|current)\d*$/i;
/** Next gives these a meaning anywhere under its app folder. */
const SPECIAL_FILE =
  /^(page|layout|route|template|default|loading|error|global-error|not-found|forbidden|unauthorized|(apple-)?icon\d*|(opengraph|twitter)-image\d*|sitemap|robots|manifest|middleware|proxy|index)$/;

export interface Component {
  name: string;
  /** Its parameter, with its type. */
  props: string;
  root: Element;
}

/** Runs of siblings: each is one use of a component, or one other child. */
function usesIn(children: Child[]): Child[][] {
  const runs: Child[][] = [];
  const useOf = (child?: Child) => (child instanceof Element ? child.notes.component : undefined);
  for (const child of children) {
    const [use, before] = [useOf(child), useOf(runs.at(-1)?.[0])];
    if (use && use.name === before?.name && use.use === before.use) runs.at(-1)?.push(child);
    else runs.push([child]);
  }
  return runs;
}

const needsState = (child: Child): boolean =>
  child instanceof Element
    ? !!child.notes.when || "...overlay" in child.props || child.tag === "DataTable" || child.children.some(needsState)
    : child instanceof Mixed || child === SLOT;

function typeOf({ values, fills }: Hole): string {
  const types = new Set(
    values.flatMap((value: Value) =>
      value === undefined ? [] : value instanceof Code ? (value.type ?? "object") : typeof value,
    ),
  );
  if (!fills || !(types.has("object") || WORD_PROPS.test(fills.prop)))
    return types.has("object")
      ? "ReactNode"
      : [...types].map((type) => (types.size > 1 && type.includes("=>") ? `(${type})` : type)).join(" | ");
  return `ComponentProps<${/^[a-z]/.test(fills.tag) ? `"${fills.tag}"` : `typeof ${fills.tag}`}>["${fills.prop}"]`;
}

function parameterOf(holes: Hole[]): string {
  if (holes.length === 0) return "";
  const keys = holes.map(({ key }) => (key.startsWith("Icon") ? `${propOf(key)}: ${key}` : key));
  const types = holes.map(
    (hole) => `${propOf(hole.key)}${hole.values.includes(undefined) ? "?" : ""}: ${typeOf(hole)}`,
  );
  return `{ ${keys.join(", ")} }: { ${types.join("; ")} }`;
}
const propOf = (key: string) => key.replace(/^Icon/, "symbol");

export interface Naming {
  /** Gives the components their names. */
  names: Names;
  /** The names that a prop cannot have, and the files under components/ that are taken. */
  taken: string[];
  files: Set<string>;
  /** By a design's component, the project's own and its name in our files. */
  own: Map<string, [OwnComponent, string]>;
}

/** `trees` with a call in place of each use. `inlined` names the components that had to stay written out. */
export function withComponents(trees: Element[], { names, taken, files, own }: Naming) {
  const components: Component[] = [];
  const inlined = new Set<string>();
  const groups = new Map<string, { name: string; uses: Element[]; firsts: Element[] }>();
  /** Takes a run of siblings if it is a use, and else looks inside it. */
  function collect(run: Child[]): void {
    const [first] = run;
    const name = first instanceof Element ? first.notes.component?.name : undefined;
    if (!(first instanceof Element) || name === undefined || run.some(needsState)) {
      if (name !== undefined) inlined.add(name);
      for (const child of run) child instanceof Element ? inside(child) : withElements(child, alone);
      return;
    }
    const use = oneOf(run);
    const key = `${name} ${shapeOf(use)}`;
    const group = groups.get(key) ?? { name, uses: [], firsts: [] };
    groups.set(key, group);
    group.uses.push(use);
    group.firsts.push(first);
  }
  function alone(element: Element): Element {
    collect([element]);
    return element;
  }
  function inside({ props, children }: Element): void {
    withElements(props, alone);
    usesIn(children).forEach(collect);
  }
  trees.forEach(inside);

  const calls = new Map<Child, Element>();
  for (const { name: given, uses, firsts } of groups.values()) {
    const [mapping, ownName] = own.get(given) ?? [];
    const wanted = pascalName(given, "part");
    const isTaken = names.has(wanted) || files.has(fileName(wanted)) || SPECIAL_FILE.test(fileName(wanted));
    const name = ownName ?? names.take(isTaken ? `App${wanted}` : wanted);
    const template = new Template(uses, taken, !!mapping);
    if (!mapping) components.push({ name, props: parameterOf(template.holes), root: template.element });
    for (const [at, first] of firsts.entries()) {
      const props = Object.fromEntries(Object.entries(template.row(at)).map(([key, value]) => [propOf(key), value]));
      const call = h(name, props).noting({ listKey: first.notes.listKey });
      calls.set(first, mapping ? asOwn(call, mapping, name) : call);
    }
  }
  const called = (element: Element) => calls.get(element) ?? replace(element);
  const replace = (element: Element): Element =>
    element.with(
      withElements(element.props, called),
      usesIn(element.children).flatMap((run) => calls.get(run[0] as Child) ?? withElements(run, called)),
    );
  return { trees: trees.map(replace), components, inlined };
}
