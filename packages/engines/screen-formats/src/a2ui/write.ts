import {
  type Box,
  contentOf,
  has,
  holds,
  isBox,
  isField,
  type Json,
  type Node,
  type NodeWith,
  type Page,
  type Screen,
} from "@core/screen";
import { withEvents } from "../shared/events.ts";
import { flatten } from "../shared/flatten.ts";
import { Holdings } from "../shared/held.ts";
import type { Losses } from "../shared/losses.ts";
import { type Settling, settle } from "../shared/settle.ts";
import { fitsKey, flagPath } from "./conditions.ts";
import { HELD } from "./held.ts";
import { type Piece, Sheet } from "./sheet.ts";
import type { Surface } from "./surface.ts";
import { behaviourOf } from "./write-actions.ts";
import { writeField } from "./write-fields.ts";
import { entriesOf, writeLeaf } from "./write-leaves.ts";

export const JUSTIFY = { start: "start", center: "center", end: "end", between: "spaceBetween", around: "spaceAround" };
const HOLDINGS = new Holdings("a2ui", "The basic catalog", HELD);
/** A2UI allows 50 levels, and a leaf may take five. */
const LEVELS = 43;

type Floating = NodeWith<"panel">;
const floats = (node?: Node): node is Floating => has(node, "panel");
const opened = (node: Node) =>
  node.actions?.findLast((action) => action.do === "open" || action.do === "toggle")?.target;

/** A child's share of its row. */
function weightOf(node: Node, siblings: Node[]): number | undefined {
  const { span, grow, kind } = node;
  if (node.foreign?.format === "a2ui" || grow !== undefined) return grow;
  if (span) return span.xl ?? span.lg ?? span.md ?? span.sm ?? span.base;
  if (kind === "sidebar" || (kind !== "main" && node.width !== undefined && node.width !== "full"))
    return kind === "sidebar" ? 1 : undefined;
  if (siblings.some((each) => each.kind === "sidebar")) return 4;
  return has(node, "wide") ? 1 : undefined;
}

export class PageWriter {
  /** For each dialog, the id of its content. It is empty while that is being written. */
  private readonly contents = new Map<Node, string>();
  private readonly waiting: Floating[] = [];

  constructor(readonly sheet: Sheet) {}

  page(nodes: Node[]): string[] {
    const tops = this.all(nodes);
    // A Modal needs a trigger, so a dialog that no button has opened gets one.
    for (const overlay of this.waiting) {
      if (this.contents.has(overlay)) continue;
      const label = ("label" in overlay && overlay.label) || "Open";
      this.sheet.losses.add("stand-in", overlay, "A dialog that no button opens is given one, at the end of the page.");
      tops.push(
        ...this.node({
          id: this.sheet.names.take(`${overlay.id}_trigger`),
          kind: "button",
          label,
          actions: [{ do: "open", target: overlay.id }],
        }),
      );
    }
    return tops;
  }

  all(nodes: Node[], title?: unknown, isRow = false): string[] {
    const shell = isRow ? nodes.filter(({ kind }) => kind === "sidebar").slice(0, 1) : [];
    const written: string[] = [];
    for (const node of nodes) {
      const ids = this.node(node, title);
      const weight = isRow ? weightOf(node, shell) : this.sheet.own(node) && node.grow;
      if (weight !== undefined && ids.length === 1) this.sheet.surface.get(ids[0] ?? "").weight ??= weight;
      for (const id of ids) written.push(id);
    }
    return written;
  }

  node(node: Node, title?: unknown): string[] {
    const ids = this.always(node, title);
    const { sheet } = this;
    if (!node.when || ids.length === 0) return ids;
    const path = flagPath("shown", node.when);
    sheet.losses.add("condition", node, `A condition is a list under /shown, which the agent gives one item or none.`);
    const shown = sheet.put(path, holds(node.when, sheet.page.data) ? [{}] : []);
    const piece = sheet.piece({ id: node.id, kind: "slot" });
    const componentId = ids.length === 1 ? ids[0] : piece.part("content", "Column", { children: ids });
    return [piece.part("when", "List", { children: { componentId, ...shown } })];
  }

  private always(node: Node, title?: unknown): string[] {
    const { sheet } = this;
    if (node.kind === "slot") return [];
    if (floats(node) && !(node.kind !== "dialog" && node.open)) {
      this.waiting.push(node);
      return [];
    }
    const piece = sheet.piece(node);
    let ids: string[];
    if (node.kind === "foreign") {
      ids = this.all(piece.own ? (node.children ?? []) : sheet.losses.standIn(node), title);
      if (piece.own) ids = [piece.whole("")];
    } else if (node.kind === "menu")
      ids = [piece.whole("Column", { align: "start", children: entriesOf(node, node.entries, this) })];
    else
      ids = isField(node)
        ? [writeField(node, sheet)]
        : isBox(node)
          ? [this.box(node, piece, title)]
          : writeLeaf(node, this, title);
    const [only] = ids;
    if (!only || ids.length > 1) return ids;
    if (node.aria !== undefined) sheet.surface.get(only).accessibility ??= { label: node.aria };
    if (!node.actions) return ids;
    const isButton = node.kind === "button" || node.kind === "link" || piece.own?.parts?.bare;
    const trigger = isButton
      ? only
      : piece.part("button", "Button", { child: only, ...behaviourOf(node, sheet) }, { variant: "borderless" });
    return [this.opening(trigger, sheet.nodes.get(opened(node) ?? ""))];
  }

  /** A Modal stands where its trigger does. */
  private opening(trigger: string, overlay: Node | undefined): string {
    if (!floats(overlay) || this.contents.get(overlay) === "") return trigger;
    const piece = this.sheet.piece(overlay);
    const known = this.contents.get(overlay);
    if (known) return piece.part("again", "Modal", { trigger, content: known }, undefined, {});
    this.contents.set(overlay, "");
    const content =
      overlay.kind === "menu"
        ? piece.part("body", "Column", { children: entriesOf(overlay, overlay.entries, this) })
        : this.body(overlay, piece);
    this.contents.set(overlay, content);
    return piece.whole("Modal", { trigger, content, weight: piece.own && overlay.grow });
  }

  private flow(node: Box, piece: Piece, title: unknown, isRow = false): Json {
    const label = "label" in node && node.kind !== "pane" ? node.label : undefined;
    const heading = (role: string, text: unknown, variant?: string) =>
      text ? [piece.part(role, "Text", { text }, { variant })] : [];
    const heads = [
      ...heading("title", label, node.id === "root" ? "h3" : node.kind === "tooltip" ? "caption" : "h4"),
      ...heading("description", node.kind === "card" && node.description),
    ];
    let children: unknown = this.all(node.children, label ?? title, isRow);
    if (node.repeat) {
      const ids = children as string[];
      const template = {
        componentId: ids.length === 1 ? ids[0] : piece.part("item", isRow ? "Row" : "Column", { children: ids }),
        ...node.repeat,
      };
      children = heads.length > 0 ? [piece.part("items", "List", { children: template })] : template;
    }
    const align = node.align ?? (isRow && node.kind !== "row" && node.kind !== "grid" ? "center" : undefined);
    return {
      justify: node.justify && JUSTIFY[node.justify],
      align,
      children: Array.isArray(children) ? [...heads, ...children] : children,
    };
  }

  /** The one child of a Card or a Modal. */
  private body(node: Box, piece: Piece, title?: unknown): string {
    const flow = this.flow(node, piece, title);
    const { children } = flow;
    const isAlone = piece.own && !piece.own.parts?.body && Array.isArray(children) && children.length === 1;
    return isAlone ? String(children[0]) : piece.part("body", "Column", flow);
  }

  private box(node: Box, piece: Piece, title: unknown): string {
    const { sheet } = this;
    switch (node.kind) {
      case "card":
      case "popover":
        return piece.whole("Card", { child: this.body(node, piece, title) });
      case "row":
      case "header":
      case "footer": {
        const flow = this.flow(node, piece, title, true);
        return piece.own?.type === "List"
          ? piece.whole("List", { ...flow, justify: undefined, direction: "horizontal" })
          : piece.whole("Row", flow);
      }
      case "grid": {
        if (node.repeat) return piece.whole("Row", this.flow(node, piece, title, true));
        const cells = this.all(node.children, title);
        for (const cell of cells) sheet.surface.get(cell).weight = 1;
        const { columns = 2 } = node;
        if (cells.length <= columns) return piece.whole("Row", { children: cells });
        const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, at) =>
          piece.part("row", "Row", { children: cells.slice(at * columns, (at + 1) * columns) }),
        );
        return piece.whole("Column", { children: rows });
      }
      case "tabs": {
        const tabs = node.children.map((pane, at) => {
          const title = ("label" in pane && pane.label) || `Tab ${at + 1}`;
          if (!isBox(pane)) return { title, child: this.node(pane)[0] };
          const inner = sheet.piece(pane);
          const flow = this.flow(pane, inner, title);
          const { children } = flow;
          const isLoose = inner.own?.type === "loose";
          if (isLoose && Array.isArray(children) && children.length === 1) return { title, child: children[0] };
          return { title, child: isLoose ? sheet.surface.set(inner.id, "Column", flow) : inner.whole("Column", flow) };
        });
        return tabs.length > 0 ? piece.whole("Tabs", { tabs }) : piece.whole("Column", { children: [] });
      }
      case "pane":
        sheet.losses.add("stand-in", node, "The basic catalog has no accordion, so each fold is shown open.");
        return piece.whole("Column", this.flow({ ...node, kind: "section" }, piece, title));
      default: {
        const flow = this.flow(node, piece, title);
        return piece.whole("Column", piece.own?.type === "List" ? { ...flow, justify: undefined } : flow);
      }
    }
  }
}

const KEPT: Settling = {
  keeps: () => true,
  keepsCalls: true,
  keepsRepeat: () => true,
  // What stands in for a condition is a repeat, which would hide the item of the list around it.
  keepsCondition: (when, holder, isInList) =>
    !isInList && fitsKey(when) && "kind" in holder && !floats(holder) && holder.kind !== "pane",
};

const levelsOf = (node: Node) =>
  (node.kind === "card" || node.kind === "grid" || floats(node) ? 2 : 1) + Number(!!node.actions) + Number(!!node.when);

/** A page as one surface of v0.9, with the basic catalog. */
export async function writePage(screen: Screen, page: Page, losses: Losses): Promise<Surface> {
  let content = await settle(withEvents(contentOf(screen, page), page.data, losses), page.data, losses, KEPT);
  if (page.foreign?.format !== "a2ui") content = flatten(content, LEVELS, levelsOf, losses);
  HOLDINGS.reportPage(page, losses);
  HOLDINGS.report(content, losses);
  const sheet = new Sheet("a2ui", page, content, losses);
  return sheet.finish(new PageWriter(sheet).page(content));
}
