// What the uses of one component have in common, with a prop wherever they differ.
import type { Names } from "@core/screen";
import { camelName, identifiers } from "../plan/names.ts";
import { type Child, Code, Data, Element, isLocal, type Props, Style, type Value } from "./tree.ts";

export interface Hole {
  key: string;
  /** One for each use. */
  values: Value[];
  /** The tag and the prop that it fills, if it fills one. */
  fills?: { tag: string; prop: string };
}

const sameness = (value: unknown) => JSON.stringify(value, (key, each) => (key === "notes" ? undefined : each));
const areSame = (values: unknown[]) => new Set(values.map(sameness)).size === 1;
const bare = (value: Value) => (value instanceof Data && !value.type ? value.value : value);

/** Elements with one shape can share a template. */
export function shapeOf(child: Child): string {
  if (!(child instanceof Element)) return "words";
  const { tag, props, children, notes } = child;
  const styles = Object.entries(props).filter(([, value]) => value instanceof Style);
  return `${notes.isIcon ? "icon" : tag} ${styles.length > 0 ? sameness(styles) : ""}(${children.map(shapeOf)})`;
}

// biome-ignore format: a table
const MEANINGS = { price: /^[$€£¥]\s?\d/, time: /^\d\d?:\d\d( ?[ap]m)?$/i, email: /^\S[^\s@]*@\S+$/, amount: /^[+-]?[\d.,]+ ?[%kM]?$/ };
const meaningOf = (texts: Value[]) =>
  Object.entries(MEANINGS).find(([, form]) => texts.every((text) => typeof text === "string" && form.test(text)))?.[0];

export class Template {
  readonly holes: Hole[] = [];
  readonly element: Element;
  private readonly keys: Names;

  /** With `passesWords`, all words are props, as a project's own component has none of them. */
  constructor(
    uses: Element[],
    taken: Iterable<string>,
    private readonly passesWords = false,
  ) {
    this.keys = identifiers(taken);
    this.element = this.merge(uses);
  }

  /** The values of one use's props. */
  row(at: number): Props {
    return Object.fromEntries(this.holes.map(({ key, values }) => [key, values[at]]));
  }

  /** A handler is named after its action, and a bound value after its key, where all the uses agree. */
  private hole(name: string, values: Value[], fills?: Hole["fills"]): Code {
    const [own, other] = new Set(
      values.flatMap((value) => (value === undefined ? [] : [value instanceof Code ? value.name : undefined])),
    );
    const wanted = own && !other ? camelName(own, name) : name;
    const hole = { key: this.keys.take(wanted !== name && this.keys.has(wanted) ? name : wanted), values, fills };
    this.holes.push(hole);
    return new Code(hole.key, true);
  }

  private merge(elements: Element[]): Element {
    const [first] = elements as [Element];
    const icons = elements.map((each) => new Code(each.tag, false, "LucideIcon"));
    // JSX takes a name in lower case for an HTML tag.
    const tag = areSame(icons) ? first.tag : this.hole("Icon", icons).text;
    const props: Props = {};
    for (const prop of new Set(elements.flatMap((each) => Object.keys(each.props)))) {
      const values = elements.map((each) => each.props[prop]);
      const isWords = this.passesWords && /^(label|value|title)$/.test(prop);
      const name = prop === "value" ? "figure" : camelName(prop.replace(/^aria-/, ""), "prop");
      props[prop] =
        areSame(values) && !isLocal(values[0]) && !isWords
          ? values[0]
          : this.hole(name, values.map(bare), { tag: first.tag, prop });
    }
    const children = first.children.map((child, at): Child => {
      const column = elements.map((each) => each.children[at]);
      if (child instanceof Element) return this.merge(column as Element[]);
      return areSame(column) && !isLocal(child) && !this.passesWords
        ? child
        : this.hole(meaningOf(column) ?? first.notes.key ?? "text", column);
    });
    return new Element(tag, props, children, { ...first.notes, component: undefined, listKey: undefined });
  }
}
