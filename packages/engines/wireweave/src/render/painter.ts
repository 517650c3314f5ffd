import { escapeHtml, safeUrl } from "@core/html";
import { ANCHORS, INTERACTIONS } from "../language/elements.ts";
import type { Fields, Node, Span } from "../language/tree.ts";
import { ariaOf, isExternal, isOn, numberOf, oneOf, textOf } from "../language/values.ts";
import { boxStyle, flowOf } from "./box-style.ts";
import { iconShapes } from "./icon-shapes.ts";

export type Draw = (node: Node, paint: Painter) => string;
type ClassName = string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export interface PaintOptions {
  /** Names each element's line in `data-source`, for clipping reports. */
  markSources?: boolean;
  /** Lets `image` load from the network. */
  loadImages?: boolean;
}

export const text = (value: unknown) => escapeHtml(textOf(value));
const STAND_IN = '<rect x="3" y="3" width="18" height="18" rx="4" stroke-dasharray="3 3"/>';

export function attributes(values: Attributes): string {
  let html = "";
  for (const name in values) {
    const value = values[name];
    if (value === true) html += ` ${name}`;
    else if (value !== undefined && value !== false && value !== "") html += ` ${name}="${escapeHtml(String(value))}"`;
  }
  return html;
}

/** Writes tags, and remembers which classes it used so that only their CSS is sent. */
export class Painter {
  readonly used = new Set<string>();
  /** What is drawn over the current page, wherever in it the source stands. */
  layers: string[] = [];
  toasts = new Map<string, string>();
  isOpen: (overlay: Node) => boolean = () => true;
  /** Keeps the radio groups of one frame apart from those of the next. */
  frame = 0;
  /** Of the current page. */
  width = 0;
  radioGroups = new Map<Node, number>();
  /** Whether a menu, popover or toast waits for its control, and so lies over the page. */
  floats: (overlay: Node) => boolean = () => false;
  /** The elements to outline. */
  readonly marked = new Set<Span>();
  private flow = flowOf({}, false);

  constructor(
    private readonly drawers: Record<string, Draw>,
    readonly options: PaintOptions,
  ) {}

  classes(...names: ClassName[]): string {
    let list = "";
    for (const name of names) {
      if (!name) continue;
      this.used.add(name);
      list += list ? ` wf-${name}` : `wf-${name}`;
    }
    return list;
  }

  draw(nodes: Node[] = []): string {
    let html = "";
    for (const node of nodes) html += this.drawers[node.type ?? ""]?.(node, this) ?? "";
    return html;
  }

  children(node: Node, isRow = false, draw = () => this.draw(node.children)): string {
    const outer = this.flow;
    this.flow = flowOf(node, isRow);
    const html = draw();
    this.flow = outer;
    return html;
  }

  /** A part of an element, or an entry of its block. */
  part(tag: string, names: ClassName[], inner: string, more: Attributes = {}): string {
    return `<${tag} class="${this.classes(...names)}"${attributes(more)}>${inner}</${tag}>`;
  }

  /** An element's outer tag, with all that every element can have. */
  box(tag: string, node: Node, names: ClassName[], inner: string, { style = "", ...more }: Attributes = {}): string {
    const background = oneOf(["muted", "primary", "secondary"], node.bg);
    const anchor = oneOf(ANCHORS, node.anchor);
    return this.part(
      tag,
      [
        ...names,
        background && `bg-${background}`,
        anchor && "anchored",
        anchor && `at-${anchor}`,
        node.loc && this.marked.has(node.loc) && "marked",
      ],
      inner,
      {
        style: `${style}${boxStyle(node, this.flow)}`,
        "data-id": textOf(node.id),
        "data-item": numberOf(node.itemIndex),
        "data-source":
          this.options.markSources && node.loc && `${node.type?.toLowerCase()} at line ${node.loc.start.line}`,
        ...interaction(node, tag),
        ...more,
        ...(ariaOf(node) && tag !== "label" && { "aria-label": ariaOf(node) }),
      },
    );
  }

  icon(name: unknown): string {
    if (name === undefined || typeof name === "boolean") return "";
    const shapes = iconShapes(textOf(name));
    const title = shapes ? "" : `<title>${text(name)}</title>`;
    return this.part("svg", ["svg"], title + (shapes ?? STAND_IN), { viewBox: "0 0 24 24", "aria-hidden": "true" });
  }
}

/** What a click does. */
export function interaction(node: Fields, tag: string): Attributes {
  const found: Attributes = {};
  for (const name of INTERACTIONS) {
    if (node[name] === undefined) continue;
    const target = textOf(node[name]);
    if (name !== "navigate" || !/^\s*(javascript|data|vbscript):/i.test(target)) found[`data-${name}`] = target;
    if (tag !== "button") found.tabindex = 0;
  }
  const href = tag === "a" ? safeUrl(textOf(node.href)) : undefined;
  if (href) Object.assign(found, { href }, isExternal(href) && { target: "_blank", rel: "noopener noreferrer" });
  if (ariaOf(node) && tag !== "label") found["aria-label"] = ariaOf(node);
  if (isOn(node.disabled)) found["aria-disabled"] = "true";
  return found;
}
