// The uses of a design's component become one component, whose props are where they differ.
import type { Names } from "@core/screen";
import { type Child, Code, Element, h, oneOf, type Value } from "./jsx.ts";
import { identifiers, pascalName } from "./names.ts";
import { WORD_PROPS } from "./print.ts";
import { type Hole, shapeOf, Template } from "./template.ts";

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
  child instanceof Element ? !!child.notes.when || child.children.some(needsState) : typeof child !== "string";

function typeOf({ values, fills }: Hole): string {
  const types = new Set(
    values.flatMap((value: Value) =>
      value === undefined ? [] : value instanceof Code ? (value.type ?? "object") : typeof value,
    ),
  );
  if (!fills || !(types.has("object") || WORD_PROPS.test(fills.prop)))
    return types.has("object") ? "ReactNode" : [...types].join(" | ");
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

/** `trees` with a call in place of each use. `inlined` names the components that had to stay written out. */
export function withComponents(trees: Element[], names: Names, taken: string[]) {
  const components: Component[] = [];
  const inlined = new Set<string>();
  const groups = new Map<string, { name: string; uses: Element[]; firsts: Child[] }>();
  const collect = (element: Element) => {
    for (const run of usesIn(element.children)) {
      const [first] = run;
      if (!(first instanceof Element)) continue;
      const name = first.notes.component?.name;
      if (name === undefined || run.some(needsState)) {
        if (name !== undefined) inlined.add(name);
        for (const each of run) collect(each as Element);
        continue;
      }
      const use = oneOf(run);
      const key = `${name} ${shapeOf(use, false)}`;
      const group = groups.get(key) ?? { name, uses: [], firsts: [] };
      groups.set(key, group);
      group.uses.push(use);
      group.firsts.push(first);
    }
  };
  trees.forEach(collect);

  const calls = new Map<Child, Element>();
  for (const group of groups.values()) {
    const wanted = pascalName(group.name, "part");
    const name = names.take(names.has(wanted) ? `App${wanted}` : wanted);
    const template = new Template(group.uses, undefined, taken);
    components.push({ name, props: parameterOf(template.holes), root: template.element });
    const noun = name.replace(/^.*(?=[A-Z])|(?<!\d)\d+$/g, "").toLowerCase();
    group.firsts.forEach((first, at) => {
      const props = Object.fromEntries(Object.entries(template.row(at)).map(([key, value]) => [propOf(key), value]));
      calls.set(
        first,
        h(name, props).noting({
          noun: identifiers(taken).has(noun) || /^(form|action|route)$|[sxy]$/.test(noun) ? "item" : noun,
        }),
      );
    });
  }
  const replace = (element: Element): Element =>
    element.with(
      {},
      usesIn(element.children).flatMap(
        (run) => calls.get(run[0] as Child) ?? run.map((child) => (child instanceof Element ? replace(child) : child)),
      ),
    );
  return { trees: trees.map(replace), components, inlined };
}
