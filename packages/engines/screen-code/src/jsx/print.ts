import type { Names } from "@core/screen";
import { quoted } from "../app-files.ts";
import { keyText } from "../plan/shapes.ts";
import { type Child, Code, Data, Element, isLocal, Lambda, Mixed, Style, type Value } from "./tree.ts";

const LONGEST_INLINE = 60;
const TEXTS_AND_COMMENTS = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[\s\S]*?\*\/|\/\/.*/g;
/** Not a member, a key or a prop. */
const FREE_NAME = /(?<![\p{ID_Continue}-]|[^.]\.)\p{ID_Start}\p{ID_Continue}*(?![\p{ID_Continue}-]|\??:|=[^=>])/gu;

/** The variables, functions and types that a piece of code names. */
export const namesIn = (code: string) =>
  new Set(
    code
      .replace(TEXTS_AND_COMMENTS, (text) => `""${(text[0] === "`" && text.match(/\{\w+\}/g)) || ""}`)
      .match(FREE_NAME),
  );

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

  private kept(code: string): string {
    this.code.push(code);
    return code;
  }

  element({ tag: given, props, children, notes }: Element): string {
    const tag = this.kept(given || (notes.listKey ? "Fragment" : ""));
    const key = notes.listKey ? [`key={${this.kept(notes.listKey)}}`] : [];
    const open = [tag, ...key, ...Object.entries(props).map(([name, value]) => this.prop(name, value))].join(" ");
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
    if (value instanceof Code) return this.kept(value.text);
    if (value instanceof Lambda) return this.lambda(value);
    if (value instanceof Mixed)
      return value.parts.map((part) => (typeof part === "string" ? this.kept(part) : this.value(part))).join("");
    if (Array.isArray(value)) return `[${value.map((each) => this.value(each)).join(", ")}]`;
    const pairs = Object.entries(value).filter(([, each]) => each !== undefined);
    return `{ ${pairs.map(([key, each]) => `${keyText(key)}: ${this.value(each)}`).join(", ")} }`;
  }

  styleSheet(): string {
    if (this.styles.size === 0) return "";
    const rules = [...this.styles].map(([text, name]) => `${name}: ${text},`);
    return `const styles = ${this.kept("StyleSheet")}.create({\n${rules.join("\n")}\n});`;
  }

  private lambda({ parameters, body }: Lambda): string {
    const from = this.code.length;
    const text = this.value(body);
    const used = namesIn(this.code.slice(from).join("\n"));
    const needed = parameters.slice(0, parameters.findLastIndex((name) => used.has(name)) + 1);
    return `(${needed.map((name) => (used.has(name) ? name : `_${name}`)).join(", ")}) => (${text})`;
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

  private data({ name, value, type }: Data): string {
    const text = this.value(value);
    // The style sheet stands last in the file, so nothing above the component can read it.
    if (!type && (isLocal(value) || /\bstyles\./.test(text) || text.length <= LONGEST_INLINE)) return text;
    let taken = this.known.get(text);
    if (!taken) {
      taken = this.names.take(name);
      this.known.set(text, taken);
      this.above.push(`const ${taken}${type ? `: ${this.kept(type)}` : ""} = ${text};`);
    }
    return taken;
  }

  private prop(name: string, value: Value): string {
    if (value === true) return name;
    if (name.startsWith("...")) return `{...${this.value(value)}}`;
    return typeof value === "string" && !/["&\\\p{C}\u2028\u2029]/u.test(value)
      ? `${name}="${value}"`
      : `${name}={${this.value(value)}}`;
  }

  private child(child: Child): string {
    if (child instanceof Element)
      return child.notes.when ? `{${this.kept(child.notes.when)} && (${this.element(child)})}` : this.element(child);
    if (typeof child !== "string" || /[{}<>"'\p{C}]|&\S|[^\S ]| {2}|^ ?\/[/*]/u.test(child))
      return `{${this.value(child)}}`;
    return child.replace(/^ | $/g, '{" "}');
  }
}
