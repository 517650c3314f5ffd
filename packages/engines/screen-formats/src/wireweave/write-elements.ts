import { isDeepStrictEqual } from "node:util";
import { type Action, type Box, type Entry, isBox, type Json, labelOf, type Node, type NodeOf } from "@core/screen";
import { accepts, BY_KEYWORD, SPACING_STEPS } from "@core/wireweave/language";
import { itemPayload } from "../shared/events.ts";
import type { Losses } from "../shared/losses.ts";
import { DISMISSES, FORMAT } from "./attributes.ts";
import type { Line } from "./print.ts";
import { conditionAttributes, type Marks } from "./write-data.ts";
import { leafLines, text } from "./write-leaves.ts";

const spacing = (pixels?: number) =>
  pixels === undefined ? undefined : SPACING_STEPS.includes(pixels / 4) ? pixels / 4 : { value: pixels, unit: "px" };

const SHARE_A_ROW = new Set(["card", "input", "select", "textarea", "placeholder", "image", "section", "col"]);

/** Of a node's elements, the one that shows what is bound. */
function boundLine(node: Node, first: Line): Line | undefined {
  if (node.kind === "stat") return first.block?.find(({ word }) => word === "title");
  return node.kind === "radio" && first.block ? first.block[1] : first;
}

/** Writes settled nodes, which have samples in place of their bindings. */
export class ElementWriter {
  constructor(
    readonly losses: Losses,
    /** What `navigate` calls each page. */
    private readonly titles: Map<string, string>,
    /** The ids that a control opens or toggles. */
    private readonly targets: Set<string>,
    private readonly marks: Map<string, Marks>,
    private readonly data: Json | undefined,
  ) {}

  all(nodes: Node[]): Line[] {
    return nodes.flatMap((node) => this.one(node));
  }

  actions(actions: Action[] = [], at: Node): Json {
    const written: Json = {};
    const put = (name: string, value: string) => {
      if (written[name] === undefined) written[name] = value;
      else this.losses.add("action", at, `A control can have one "${name}", so a further one is left out.`);
    };
    for (const action of actions) {
      // An event in an item carries that item, with no word about it.
      if (
        "payload" in action &&
        action.payload &&
        !isDeepStrictEqual(action.payload, itemPayload(this.data, this.scopeOf(at)))
      )
        this.losses.add("payload", at, "An event keeps its name, and loses its payload.");
      if (action.do === "navigate") put("navigate", this.titles.get(action.page) ?? action.page);
      else if (action.do === "link")
        put(at.kind === "link" || "entries" in at || at.kind === "text" ? "href" : "navigate", text(action.url));
      else if (action.do === "open" || action.do === "toggle") put(`${action.do}s`, action.target);
      else if (action.do === "close" && action.target) put("toggles", action.target);
      else if (action.do === "add") put("adds", action.target);
      else if (action.do === "event") put("action", action.name);
      else if (action.do === "close" && DISMISSES.test(String(written.action ?? labelOf(at)))) continue;
      else if (action.do === "foreign" && action.format === FORMAT) Object.assign(written, action.content);
      else if (action.do === "foreign") this.losses.add("action", at, `An action of ${action.format} is left out.`);
      else if (action.do !== "submit") put("action", action.do);
      else if (!action.event && actions.length === 1) put("action", "submit");
      else if (at.kind !== "button") {
        put("action", action.event ?? "submit");
        if (action.event) this.losses.add("action", at, "Only a button can both send a form and name its event.");
      } else Object.assign(written, { action: action.event }, at.variant !== "primary" && { buttonType: "submit" });
    }
    return written;
  }

  private scopeOf({ id }: Node): string {
    return this.marks.get(id)?.scope ?? "";
  }

  entries(entries: Entry[], at: Node, isGrouped = false): Line[] {
    return entries.flatMap((entry): Line[] => {
      const { icon, current, disabled, danger, divided, entries: inner } = entry;
      const label = text(entry.label);
      const rule = divided && at.kind !== "list" ? [{ word: "divider" }] : [];
      if (at.kind === "list") {
        if (entry.actions) this.losses.add("action", at, "A line of a list cannot be clicked.");
        return [{ word: "item", text: label, attributes: { icon }, block: inner && this.entries(inner, at) }];
      }
      if (inner && at.kind === "nav" && !isGrouped)
        return [...rule, { word: "group", text: label, block: this.entries(inner, at, true) }];
      const state = at.kind === "nav" ? { active: current || undefined } : { danger };
      const attributes = {
        icon,
        ...this.actions(entry.actions, at),
        ...state,
        disabled,
        ...conditionAttributes(entry.when, this.scopeOf(at)),
      };
      return [...rule, { word: "item", text: label, attributes }, ...this.entries(inner ?? [], at, true)];
    });
  }

  /** The element, with only the attributes that `strict` lets it have. */
  private checked(line: Line, node: Node): Line {
    const rules = BY_KEYWORD.get(line.word)?.attributes;
    for (const name in rules && line.attributes) {
      const value = line.attributes?.[name];
      const rule = rules?.get(name);
      if (value === undefined || (rule && accepts(rule, value))) continue;
      this.losses.addProperty(name, node, `Wireweave's ${line.word} has no place for "${name}".`);
      Reflect.set(line.attributes ?? {}, name, undefined);
    }
    return line;
  }

  private one(node: Node): Line[] {
    const { foreign, span = {} } = node;
    const isOwn = foreign?.format === FORMAT;
    if (node.kind === "foreign")
      return isOwn ? [{ word: String(foreign?.props?.text) }] : this.all(this.losses.standIn(node));
    if (node.kind === "slot") return [{ word: "slot" }];
    const lines = isBox(node) ? this.box(node) : leafLines(node, this);
    const [first] = lines;
    if (!first) return lines;
    const { bind, attributes: marked } = this.marks.get(node.id) ?? {};
    const bound = bind && boundLine(node, first);
    if (bound) bound.attributes = { ...bound.attributes, bind };
    const { base, ...breakpoints } = span;
    const isPlainSpan = Object.keys(span).length < 2 && (base ?? span.md) !== undefined;
    const share = isPlainSpan ? { span: Math.round(base ?? span.md ?? 0) } : { span: base, ...breakpoints };
    const needsColumn = !isPlainSpan && node.span && first.word !== "col";
    for (const line of lines.slice(1))
      line.attributes = { ...line.attributes, ...conditionAttributes(node.when, this.scopeOf(node)) };
    first.attributes = {
      id: this.targets.has(node.id) ? node.id : isOwn ? foreign.id : undefined,
      ...first.attributes,
      ...marked,
      ...(node.actions && this.actions(node.actions, node)),
      ...(!needsColumn && share),
      w: node.width,
      h: node.height,
      maxW: node.maxWidth,
      p: spacing(node.padding),
      flex: node.grow === 1 ? first.word !== "col" || undefined : node.grow,
      aria: node.aria === undefined ? undefined : text(node.aria),
      ...(isOwn && foreign.props),
    };
    for (const line of lines) this.checked(line, node);
    return needsColumn ? [this.checked({ word: "col", attributes: share, block: lines }, node)] : lines;
  }

  private grid({ children, columns = 2, repeat }: NodeOf<"grid">, attributes: Json): Line {
    if (repeat)
      return {
        word: "row",
        attributes: { ...attributes, gap: attributes.gap ?? 4, wrap: true },
        block: this.all(children),
      };
    const cell = (node: Node): Line => {
      const lines = this.one(node);
      return lines.length === 1 && SHARE_A_ROW.has(lines[0]?.word ?? "")
        ? (lines[0] as Line)
        : { word: "col", block: lines };
    };
    const gap = attributes.gap ?? 4;
    const rows = Array.from({ length: Math.ceil(children.length / columns) }, (_, at): Line => {
      const block = children.slice(at * columns, (at + 1) * columns).map(cell);
      while (at > 0 && block.length < columns) block.push({ word: "col", block: [] });
      return { word: "row", attributes: { gap }, block };
    });
    return rows.length > 1
      ? { word: "stack", attributes: { ...attributes, gap }, block: rows }
      : { word: "row", attributes: { ...attributes, gap }, block: rows[0]?.block ?? [] };
  }

  private box(node: Box): Line[] {
    const { align, justify, background: bg, border, scroll } = node;
    const attributes: Json = { gap: spacing(node.gap), align, justify, bg, border, scroll };
    if (node.kind === "grid") return [this.grid(node, attributes)];
    const label = "label" in node && node.label !== undefined ? text(node.label) : undefined;
    const line = (word: string, more?: Json): Line[] => [
      { word, text: label, attributes: { ...attributes, ...more }, block: this.all(node.children) },
    ];
    switch (node.kind) {
      case "stack":
      case "form":
        return line(node.grow || node.span || scroll ? "col" : "stack");
      case "row":
        return line("row", { wrap: node.wrap });
      case "sidebar":
        return line("sidebar", { position: node.side });
      case "dialog":
        return line(node.side ? "drawer" : "modal", { position: node.side });
      case "card": {
        const lines = line("card");
        const [only] = lines[0]?.block ?? [];
        if (
          lines[0] &&
          only?.block &&
          node.children.length === 1 &&
          node.children[0]?.kind === "stat" &&
          !node.children[0].when
        )
          Object.assign(lines[0], { block: only.block, attributes: { ...attributes, gap: attributes.gap ?? 1 } });
        if (node.description)
          lines[0]?.block?.unshift({ word: "text", text: text(node.description), attributes: { muted: true } });
        return lines;
      }
      case "tooltip":
        return [{ word: "tooltip", text: label ?? "", attributes, block: this.all(node.children) }];
      case "tabs": {
        const block = node.children.map((pane, at) => ({
          word: "tab",
          text: text("label" in pane ? pane.label : undefined),
          attributes: {
            active: (at > 0 && at === node.active) || undefined,
            disabled: "disabled" in pane ? pane.disabled : undefined,
          },
          block: isBox(pane) ? this.all(pane.children) : [],
        }));
        return [{ word: "tabs", attributes, block }];
      }
      case "accordion":
        return node.children.length === 1 ? this.all(node.children) : line("stack");
      case "pane":
        return line("accordion");
      default:
        return line(node.kind);
    }
  }
}
