// What several elements have in common, with a hole wherever they differ.
import type { Names } from "@core/screen";
import { type Child, Code, Data, Each, Element, isLocal, oneOf, type Props, Style, type Value } from "./jsx.ts";
import { camelName, identifiers, upper } from "./names.ts";
import { WORD_PROPS } from "./print.ts";

export interface Hole {
  key: string;
  /** One for each element. */
  values: Value[];
  /** The tag and the prop that it fills, if it fills one. */
  fills?: { tag: string; prop: string };
}

const sameness = (value: unknown) => JSON.stringify(value, (key, each) => (key === "notes" ? each.when : each));
const areSame = (values: unknown[]) => new Set(values.map(sameness)).size === 1;
const isElement = (child: unknown) => child instanceof Element;
const bare = (value: Value) => (value instanceof Data ? value.value : value);

/** Elements with one shape can share a template. In a list, what is local must be the same in all. */
export function shapeOf(child: Child, inList: boolean): string {
  if (!isElement(child)) return typeof child === "string" ? "text" : sameness(child);
  const { tag, props, children, notes } = child;
  const fixed = Object.entries(props).filter(([, value]) => value instanceof Style || (inList && isLocal(value)));
  const head = `${notes.isIcon ? "icon" : tag} ${notes.when ?? ""} ${fixed.length > 0 ? sameness(fixed) : ""}`;
  if (notes.isCell && inList && !children.some(isLocal)) return head;
  const shapes = children.map((each) => shapeOf(each, inList));
  const start = inList ? listStart(child, shapes) : undefined;
  return `${head}(${start === undefined ? shapes : `${shapes.slice(0, start + 1)}*`})`;
}

/** Where its last children are a list whose length may differ, such as the cards under a board's column title. */
function listStart({ children, notes }: Element, shapes: string[]): number | undefined {
  const isItem = (child: Child, at: number) =>
    isElement(child) &&
    !child.notes.isCell &&
    !child.notes.standsAlone &&
    !isLocal(child) &&
    shapes[at] === shapes.at(-1);
  const start = children.findLastIndex((child, at) => !isItem(child, at)) + 1;
  const last = children.at(-1);
  const isShort =
    children.length - start < (notes.isList || (start > 0 && isElement(last) && last.notes.noun === "card") ? 1 : 4);
  return isShort ? undefined : start;
}

// biome-ignore format: a table
const MEANINGS = { price: /^[$€£¥]\s?\d/, time: /^\d\d?:\d\d( ?[ap]m)?$/i, email: /^\S[^\s@]*@\S+$/, value: /^[+-]?[\d.,]+ ?[%kM]?$/ };
const meaningOf = (texts: string[]) =>
  Object.entries(MEANINGS).find(([, form]) => texts.every((text) => form.test(text)))?.[0];

export class Template {
  readonly holes: Hole[] = [];
  readonly element: Element;
  private readonly keys: Names;
  /** Some hole takes one of a few words. */
  hasWords = false;

  /** `item` is the name of a list's item. Without it, holes are a component's props. */
  constructor(
    elements: Element[],
    private readonly item?: string,
    taken: Iterable<string> = [],
  ) {
    this.keys = identifiers(taken);
    this.element = this.merge(elements, undefined);
  }

  /** The values of one element's holes. */
  row(at: number): Props {
    return Object.fromEntries(this.holes.map(({ key, values }) => [key, values[at]]));
  }

  /** The template with a React key, and the parameters of its `map`. `groups` are the sizes of the lists that it serves. */
  each(list: Data | Code, groups: number[]): Each {
    const isUnique = ({ values }: Hole) => {
      let from = 0;
      return groups.every((size) => {
        from += size;
        const own = values.slice(from - size, from);
        return own.every((value) => typeof value === "string") && new Set(own).size === size;
      });
    };
    const unique = this.holes.find((hole) => hole.fills?.prop !== "className" && isUnique(hole));
    const key = new Code(unique ? `${this.item}.${unique.key}` : "index", true);
    const { tag, props, children, notes } = this.element;
    return new Each(
      list,
      unique ? `${this.item}` : `${this.item}, index`,
      new Element(tag, { key, ...props }, children, notes),
    );
  }

  private hole(name: string, values: Value[], fills?: Hole["fills"]): Code {
    const text = sameness(values);
    let hole = this.holes.find((each) => sameness(each.values) === text && (this.item || !fills || !each.fills));
    if (!hole) {
      hole = { key: this.keys.take(name), values, fills };
      this.holes.push(hole);
    }
    this.hasWords ||= !!fills && WORD_PROPS.test(fills.prop);
    return new Code(this.item ? `${this.item}.${hole.key}` : hole.key, true);
  }

  private merge(elements: Element[], cell: string | undefined): Element {
    const [first] = elements as [Element];
    const { notes } = first;
    const within = notes.isCell ? notes.key : cell;
    const named = (name: string) => (within ? within + upper(name) : name);
    let { tag } = first;
    if (!areSame(elements.map((each) => each.tag))) {
      const icons = elements.map((each) => new Code(each.tag, false, "LucideIcon"));
      // JSX takes a name in lower case for an HTML tag.
      tag = this.hole(this.item ? named("icon") : "Icon", icons).text;
    }
    const props: Props = {};
    for (const prop of new Set(elements.flatMap((each) => Object.keys(each.props)))) {
      const values = elements.map((each) => each.props[prop]);
      const name = named(camelName(prop.replace(/^aria-/, ""), "value"));
      const isFixed = areSame(values) && (this.item || !isLocal(values[0]));
      props[prop] = isFixed ? values[0] : this.hole(name, values.map(bare), { tag: first.tag, prop });
    }
    return new Element(tag, props, this.children(elements, within), { ...notes, component: undefined });
  }

  private children(elements: Element[], cell: string | undefined): Child[] {
    const [first] = elements as [Element];
    const lists = elements.map(({ children }) => children);
    const key = cell ?? first.notes.key ?? "text";
    const shapes = lists.map((list) => list.map((child) => shapeOf(child, !!this.item)));
    if (this.item && areSame(lists)) return first.children;
    if (first.notes.isCell && !areSame(shapes)) {
      const content = (list: Child[]) =>
        list.every((child) => typeof child === "string") ? list.join("") : oneOf(list);
      return [this.hole(key, lists.map(content))];
    }
    const start = this.item ? listStart(first, shapes[0] ?? []) : undefined;
    const head = first.children.slice(0, start).map((child, at) => {
      const column = lists.map((list) => list[at]);
      if (isElement(child)) return this.merge(column as Element[], cell);
      return areSame(column) ? child : this.hole(cell ?? meaningOf(column as string[]) ?? key, column as string[]);
    });
    return start === undefined
      ? head
      : [...head, this.innerList(lists.map((list) => list.slice(start)) as Element[][])];
  }

  private innerList(lists: Element[][]): Each {
    const noun = lists[0]?.[0]?.notes.noun ?? "item";
    const inner = new Template(lists.flat(), this.item?.endsWith(noun) ? `inner${upper(this.item)}` : noun);
    this.hasWords ||= inner.hasWords;
    let at = 0;
    const rows = lists.map((list) => list.map(() => inner.row(at++)));
    const each = inner.each(
      this.hole(`${noun}s`, rows),
      lists.map(({ length }) => length),
    );
    return inner.holes.length > 0 ? each : new Each(each.list, "_, index", each.template);
  }
}
