import type { Names } from "@core/screen";
import { type Child, Code, Data, Each, Element, isLocal, Style, type Value } from "./jsx.ts";

const LONGEST_INLINE = 60;
/** Props that take one of a few words, which a list's type must keep. */
export const WORD_PROPS = /(variant|size|tone|type|side|role|align|justify|background|orientation|marker|current)\d*$/i;

const quoted = (text: string) =>
  JSON.stringify(text).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
const keyOf = (key: string) => (key === "__proto__" ? `["${key}"]` : /^[a-z_]\w*$/i.test(key) ? key : quoted(key));

/** Prints the trees of one file, and keeps what they need above and below the component. */
export class Printer {
  /** Declarations of data. */
  readonly above: string[] = [];
  /** Every tag and piece of code, without users' text, from which the imports follow. */
  readonly code: string[] = [];
  private readonly known = new Map<string, string>();
  private readonly styles = new Map<string, string>();
  private readonly styleCounts = new Map<string, number>();

  constructor(private readonly names: Names) {}

  element(element: Element): string {
    const { tag, props, children } = element;
    this.code.push(tag);
    const open = [tag, ...Object.entries(props).map(([name, value]) => this.prop(name, value))].join(" ");
    if (children.length === 0 && tag) return `<${open} />`;
    const isProse = children.some((child) => typeof child === "string");
    return `<${open}>${children.map((child) => this.child(child)).join(isProse ? "" : "\n")}</${tag}>`;
  }

  value(value: Value): string {
    if (typeof value === "string") return quoted(value);
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Element) return this.element(value);
    if (value instanceof Data) return this.data(value);
    if (value instanceof Style) return this.style(value);
    if (value instanceof Code) {
      this.code.push(value.text);
      return value.text;
    }
    if (Array.isArray(value)) return `[${value.map((each) => this.value(each)).join(", ")}]`;
    const pairs = Object.entries(value).filter(([, each]) => each !== undefined);
    return `{ ${pairs.map(([key, each]) => `${keyOf(key)}: ${this.value(each)}`).join(", ")} }`;
  }

  styleSheet(): string {
    if (this.styles.size === 0) return "";
    this.code.push("StyleSheet");
    return `const styles = StyleSheet.create({\n${[...this.styles].map(([rules, name]) => `${name}: ${rules},`).join("\n")}\n});`;
  }

  private style({ name, rules }: Style): string {
    const text = this.value(rules);
    if (!this.styles.has(text)) {
      const count = (this.styleCounts.get(name) ?? 0) + 1;
      this.styleCounts.set(name, count);
      this.styles.set(text, count > 1 ? `${name}${count}` : name);
    }
    return `styles.${this.styles.get(text)}`;
  }

  private data({ name, value }: Data, isList = false): string {
    const text = this.value(value);
    // The style sheet stands last in the file, so nothing above the component can read it.
    if (isLocal(value) || /\bstyles\./.test(text) || (!isList && text.length <= LONGEST_INLINE)) return text;
    let taken = this.known.get(text);
    if (!taken) {
      taken = this.names.take(name);
      this.known.set(text, taken);
      this.above.push(`const ${taken} = ${text};`);
    }
    return taken;
  }

  private prop(name: string, value: Value): string {
    if (value === true) return name;
    return typeof value === "string" && !/["&\\\p{C}\u2028\u2029]/u.test(value)
      ? `${name}="${value}"`
      : `${name}={${this.value(value)}}`;
  }

  private child(child: Child): string {
    if (child instanceof Code) return `{${this.value(child)}}`;
    if (child instanceof Element)
      return child.notes.when ? `{${child.notes.when} && (${this.element(child)})}` : this.element(child);
    if (child instanceof Each) {
      const list = child.list instanceof Data ? this.data(child.list, true) : child.list.text;
      return `{(${list}).map((${child.parameters}) => (${this.element(child.template)}))}`;
    }
    if (/[{}<>"\p{C}]|&\S|[^\S ]| {2}|^ ?\/[/*]/u.test(child)) return `{${quoted(child)}}`;
    return child.replace(/^ | $/g, '{" "}');
  }
}
