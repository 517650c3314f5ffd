// Repeated siblings become data and `map`.
import { type Child, Code, Data, type Each, Element, type Value } from "./jsx.ts";
import { camelName, upper } from "./names.ts";
import type { Printer } from "./print.ts";
import { shapeOf, Template } from "./template.ts";

const holdsLoner = (child: Child): boolean =>
  child instanceof Element && (!!child.notes.standsAlone || !!child.notes.when || child.children.some(holdsLoner));

const sizeOf = (child?: Child): number =>
  child instanceof Element ? child.children.reduce((size, each) => size + sizeOf(each), 1) : 0;

/** `as const` gives each row a type of its own, so each needs every key. */
function complete(value: Value): Value {
  if (Array.isArray(value)) return value.map(complete);
  if (value?.constructor !== Object) return value === undefined ? new Code("undefined") : value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, complete(each)]));
}

export function withLists(element: Element, printer: Printer, outerTopic?: string): Element {
  const topic = element.notes.topic ?? outerTopic;
  const runs: Child[][] = [];
  let last: string | undefined;
  for (const child of element.children) {
    const canRepeat =
      child instanceof Element && !child.notes.isCell && element.children.length > 1 && !holdsLoner(child);
    const shape = canRepeat ? shapeOf(child, true) : undefined;
    if (shape && shape === last) runs.at(-1)?.push(child);
    else runs.push([child]);
    last = shape;
  }

  function listOf(run: Element[]): Each | undefined {
    const noun = run[0]?.notes.noun ?? "item";
    const template = new Template(run, noun);
    // Elements that differ in their styles are different things, such as a title and its note.
    const isStyled = template.holes.some(({ fills }) => fills?.prop === "className" || fills?.prop === "variant");
    if (
      template.holes.length === 0 ||
      (isStyled && run.length < 5 && run[0]?.children.every((child) => typeof child === "string"))
    )
      return undefined;
    const rows = run.map((_, at) => template.row(at));
    const name = topic ? camelName(topic, "list") + upper(`${noun}s`) : `${noun}s`;
    const value = template.hasWords ? new Code(`${printer.value(complete(rows))} as const`) : rows;
    return template.each(new Data(name, value), [run.length]);
  }

  const children = runs.flatMap((run): Child | Child[] => {
    const list =
      run.length >= (element.notes.isList || sizeOf(run[0]) > 5 ? 2 : 3) ? listOf(run as Element[]) : undefined;
    return list ?? run.map((child) => (child instanceof Element ? withLists(child, printer, topic) : child));
  });
  return element.with({}, children);
}
