// A design that binds anything is exact in all else. So a capture that binds its records must bind its other data too.
import {
  allNodes,
  camel,
  cellText,
  childrenOf,
  columnKeys,
  isBox,
  type Json,
  labelOf,
  Names,
  type Node,
  type NodeOf,
  type Page,
} from "@core/screen";
import { hasDate, isGreeting, wording } from "../compare/words.ts";
import { BOUND, recordsIn, repeat } from "./repeats.ts";
import { isMatrix } from "./tables.ts";

/** A longer line is a sentence, whose figures are a part of what it says. */
const MOST_WORDS = 8;
const FIGURE = /((?<!\S)[^\s\p{L}]*\p{N}\S*)/u;

/** As in "Dashboard 2" and "Step 1". */
const NUMBERED_NAME = /^\P{N}*\p{L} ?\d$/u;

function isData(words: string): boolean {
  if (isGreeting(words) || hasDate(words)) return true;
  if (!/[\p{N}@]/u.test(words) || NUMBERED_NAME.test(words)) return false;
  return !wording(words) || words.split(" ").length <= MOST_WORDS;
}

/** A text with links takes no binding. Where it has data, its words and its links become a row. */
function inPieces(node: NodeOf<"text">): Node {
  const { links = [], span, grow, ...own } = node;
  const children: Node[] = [];
  let rest = String(node.text);
  const addWords = (text: string) => text && children.push({ ...own, id: `${node.id}-${children.length}`, text });
  for (const { text, actions } of links) {
    const at = rest.indexOf(text);
    if (at < 0) continue;
    addWords(rest.slice(0, at).trim());
    children.push({ id: `${node.id}-${children.length}`, kind: "link", label: text, actions });
    rest = rest.slice(at + text.length);
  }
  addWords(rest.trim());
  const hasData = children.some((each) => each.kind === "text" && isData(String(each.text)));
  return hasData ? { id: node.id, kind: "row", gap: 4, wrap: true, span, grow, children } : node;
}

class Binder {
  readonly data: Json = {};
  private readonly names = new Names([], "");
  /** The last heading, after which data is named. */
  private subject = "";

  private keep(name: string, value: unknown): string {
    const key = this.names.take(
      camel(
        name
          .replace(/[^a-z ]/gi, " ")
          .trim()
          .split(/ +/, 3)
          .join(" "),
      ) || "value",
    );
    this.data[key] = value;
    return `/${key}`;
  }

  private bind(node: Node, name: string): void {
    const [property] = BOUND[node.kind] ?? [];
    const value = property && Reflect.get(node, property);
    if (!property || typeof value !== "string" || node.kind === "image") return;
    Reflect.deleteProperty(node, "links");
    Reflect.set(node, property, { path: this.keep(name, value) });
  }

  private table(table: NodeOf<"table">): void {
    if (table.rows.length === 0 || isMatrix(table)) return;
    const keys = columnKeys(table);
    const rows = table.rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, cellText(row[at], String)])));
    table.path = this.keep(this.subject || "rows", rows);
  }

  /** Binds the tables and the repeated records among a box's children. */
  records(box: { children: Node[] }): void {
    for (const records of recordsIn(box.children)) {
      const heading = box.children
        .slice(0, box.children.indexOf(records[0] as Node))
        .findLast(({ kind }) => kind === "heading");
      const name = String((heading && labelOf(heading)) ?? this.subject) || "items";
      if (repeat(box, records, (items) => this.keep(name, items))) continue;
      for (const node of allNodes(records)) if (node.kind !== "button") this.bind(node, BOUND[node.kind]?.[1] ?? "");
    }
    for (const node of Reflect.get(box, "repeat") ? [] : box.children) {
      const label = /^(heading|card|section)$/.test(node.kind) && labelOf(node);
      if (typeof label === "string") this.subject = label;
      if (node.kind === "table") this.table(node);
      else if (isBox(node) && !node.repeat) this.records(node);
    }
  }

  /** "12 new orders" is a figure that is bound, beside words that are not. */
  private line(node: NodeOf<"text">, words: string): Node {
    const children = words.split(FIGURE).flatMap((part, at): Node[] => {
      const text = at % 2 ? { path: this.keep(wording(words), part) } : part.trim();
      return text
        ? [{ ...node, id: `${node.id}-part-${at}`, text, actions: undefined, span: undefined, grow: undefined }]
        : [];
    });
    const { id, actions, span, grow, textAlign } = node;
    return { id, kind: "row", gap: 4, wrap: true, justify: textAlign, actions, span, grow, children };
  }

  /** Binds the figures, dates and names outside any record. */
  values(nodes: Node[], isBesideAvatar = false): void {
    for (const [at, node] of nodes.entries()) {
      const isName = (isBesideAvatar && at === 0) || nodes[at - 1]?.kind === "avatar";
      const words = Reflect.get(node, BOUND[node.kind]?.[0] ?? "");
      if (isBox(node) && node.repeat) continue;
      if (node.kind === "text" && node.links) nodes[at] = inPieces(node);
      this.values(childrenOf(nodes[at] ?? node), isName);
      if (node.kind === "stat") this.stat(node, nodes, at);
      else if (typeof words !== "string" || (node.kind === "text" && node.links)) continue;
      else if (isName && node.kind !== "button" && words.split(" ").length <= 4) this.bind(node, "name");
      else if (!isData(words)) continue;
      else if (node.kind === "text" && /\p{L}{3}/u.test(wording(words)) && FIGURE.test(words) && !hasDate(words))
        nodes[at] = this.line(node, words);
      else this.bind(node, hasDate(words) ? "date" : wording(words) || "figure");
    }
  }

  /** A stat binds only its figure, so a note with data stands under it. */
  private stat(node: NodeOf<"stat">, siblings: Node[], at: number): void {
    const { change, hint, span, grow, ...rest } = node;
    const [stat, text] = [rest as Node, change ?? hint];
    const hasNote = typeof text === "string" && isData(text);
    this.bind(hasNote ? stat : node, String(node.label));
    if (!hasNote) return;
    const note: Node[] = [{ id: `${node.id}-note`, kind: "text", text, size: "sm", muted: true }];
    this.values(note);
    siblings[at] = { id: `${node.id}-box`, kind: "stack", gap: 4, span, grow, children: [stat, ...note] };
  }
}

/** The page with its records marked as data. One that has none stays unbound, and its figures stay samples. */
export function withData(page: Page): Page {
  const binder = new Binder();
  binder.records(page);
  if (Object.keys(binder.data).length === 0) return page;
  binder.values(page.children);
  return { ...page, data: binder.data };
}
