import type { Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import {
  allNodes,
  type Box,
  type Condition,
  contentOf,
  has,
  holds,
  isBox,
  isField,
  type Json,
  type Kind,
  type Node,
  type NodeOf,
  nodesIn,
  type Page,
  type Screen,
} from "@core/screen";
import { fitsKey, flagPath } from "../a2ui/conditions.ts";
import { type Piece, Sheet } from "../a2ui/sheet.ts";
import type { Surface } from "../a2ui/surface.ts";
import { withEvents } from "../shared/events.ts";
import { flatten } from "../shared/flatten.ts";
import { Holdings } from "../shared/held.ts";
import type { Losses } from "../shared/losses.ts";
import { settle } from "../shared/settle.ts";
import { HELD } from "./held.ts";
import { writeField } from "./write-fields.ts";
import { columnsOf, flexOf, flowOf, LINE, pageStyleOf, styleOf, wrapsOnPhones } from "./write-layout.ts";
import { entriesOf, writeLeaf } from "./write-leaves.ts";
import { CLICKS, Wiring } from "./write-wiring.ts";

const HOLDINGS = new Holdings("adia", "Adia", HELD);
/** A2UI allows 50 levels, and a leaf and a form take some. */
const LEVELS = 42;
const COSTS: Partial<Record<Node["kind"], number>> = {
  card: 3,
  dialog: 2,
  pane: 2,
  header: 2,
  footer: 2,
  sidebar: 2,
  form: 2,
  popover: 2,
};

const BLOCKS = new Set<Kind>(["card", "section", "sidebar", "main", "table", "chart"]);
const holdsItsTrigger = (node?: Node) => has(node, "panel") && node.kind !== "dialog";

class PageWriter {
  private readonly wiring: Wiring;
  /** A dialog inside a form would submit it, so it moves to the end of the page. */
  private readonly hoisted: string[] = [];
  private forms = 0;
  /** By the id of a menu or a popover, the button that it holds as its trigger. */
  private readonly triggers = new Map<string, Node>();
  /** The panes that are tabs, not folds. */
  private readonly tabs: Set<Node>;

  constructor(private readonly sheet: Sheet) {
    this.tabs = new Set([...sheet.nodes.values()].flatMap((node) => (node.kind === "tabs" ? node.children : [])));
    this.wiring = new Wiring(sheet);
    const inCells = new Set(
      [...sheet.nodes.values()].flatMap((node) => (node.kind === "table" ? allNodes(nodesIn(node)) : [])),
    );
    for (const node of sheet.nodes.values())
      for (const action of isBox(node) || inCells.has(node) ? [] : (node.actions ?? []))
        if (
          (action.do === "open" || action.do === "toggle") &&
          holdsItsTrigger(sheet.nodes.get(action.target)) &&
          !this.triggers.has(action.target)
        )
          this.triggers.set(action.target, node);
  }

  page(nodes: Node[]): Surface {
    const { sheet } = this;
    const tops = this.inForm(undefined, () => this.all(nodes));
    const isShell = nodes.some(
      (node) =>
        (has(node, "region") && node.kind !== "sidebar") ||
        (node.kind === "row" && node.children.some(({ kind }) => kind === "sidebar")),
    );
    const surface = sheet.finish([...tops, ...this.hoisted], {
      gap: isShell ? "0" : "4",
      style: pageStyleOf(sheet.page),
    });
    for (const component of (sheet.own(sheet.page)?.props?.bindings ?? []) as Component[])
      surface.components.set(component.id, component);
    this.wiring.restore();
    return surface;
  }

  private restyle(id: string, style: string[]): void {
    const component = this.sheet.surface.get(id);
    if (style.length > 0) component.style = [component.style, ...style].filter(Boolean).join("; ");
  }

  private all(nodes: Node[], title?: unknown, isRow = false): string[] {
    const hasSidebar = isRow && nodes.some(({ kind }) => kind === "sidebar");
    return nodes.flatMap((node) => {
      const ids = this.node(node, title);
      if (node.when) this.hideUnless(node, node.when, ids);
      const [only] = ids;
      if (!only || ids.length > 1 || this.sheet.own(node) || node.kind === "foreign") return ids;
      const flex = isRow && node.kind !== "dialog" && flexOf(node, hasSidebar);
      const fit =
        !isRow && node.width !== "full" && (has(node, "pressed") || node.kind === "badge")
          ? ["width: fit-content"]
          : [];
      this.restyle(only, [
        ...styleOf(node, isRow),
        ...fit,
        ...(flex ? [`flex: ${flex}`, ...(flex === "none" ? [] : ["min-width: 0"])] : []),
      ]);
      return ids;
    });
  }

  private hideUnless(node: Node, when: Condition, ids: string[]): void {
    const { sheet } = this;
    const isOwnFlag = when.not?.length === 1 && when.not[0] === "true";
    if (!isOwnFlag)
      sheet.losses.add("condition", node, "A condition is a flag under /hidden, which the agent keeps in step.");
    const hidden = isOwnFlag ? { path: when.path } : sheet.put(flagPath("hidden", when), !holds(when, sheet.page.data));
    for (const id of ids) sheet.surface.get(id).hidden = hidden;
  }

  private within(write: () => string[]): string[] {
    this.forms++;
    const ids = write();
    this.forms--;
    return ids;
  }

  private inForm(holder: Node | undefined, write: () => string[], gap = "4"): string[] {
    const id = holder?.kind === "button" ? undefined : this.wiring.formOf(holder);
    if (!id) return write();
    const { surface, names } = this.sheet;
    const children = this.within(write);
    return [
      surface.set(id, "FormContainer", {
        children: [surface.set(names.take(`${id}_body`), "Column", { gap, children })],
      }),
    ];
  }

  private node(node: Node, title?: unknown): string[] {
    const { sheet, wiring } = this;
    if (node.kind === "slot" || this.triggers.has(node.id)) return [];
    const piece = sheet.piece(node);
    if (node.kind === "foreign" && !piece.own) return this.all(sheet.losses.standIn(node), title);
    let ids: string[];
    if (node.kind === "foreign")
      ids = [piece.whole("", { children: node.children?.length ? this.all(node.children, title) : undefined })];
    else if (node.kind === "menu" || node.kind === "popover") ids = [this.floating(node, piece)];
    else if (isField(node)) ids = writeField(node, sheet, wiring);
    else ids = isBox(node) ? this.box(node, piece, title) : [writeLeaf(node, sheet, wiring, title)];
    const component = sheet.surface.get(piece.id);
    const control =
      isField(node) && component.children ? sheet.surface.get(String(Object(component.children)[0])) : component;
    if (node.aria !== undefined && node.kind !== "icon") control["aria-label"] = node.aria;
    if (!node.actions) return ids;
    const event = CLICKS[tagOf(component.component) ?? ""] ?? (piece.own || has(node, "pressed") ? "press" : "click");
    wiring.click(node, piece.id, node.actions, event, node.kind === "link");
    const target = node.actions
      .map((action) => "target" in action && sheet.nodes.get(action.target ?? ""))
      .find((each) => each && this.triggers.get(each.id) === node);
    if (!target || (target.kind !== "menu" && target.kind !== "popover")) return ids;
    component.slot = "trigger";
    return [this.floating(target, sheet.piece(target), piece.id)];
  }

  private floating(node: NodeOf<"menu" | "popover">, piece: Piece, trigger?: string): string {
    if (node.kind === "popover") {
      if (!trigger) return this.card({ ...node, kind: "card" }, piece, node.label);
      const content = piece.part("body", "Column", {
        slot: "content",
        gap: "2",
        children: [...this.title(node, piece), ...this.all(node.children)],
      });
      return piece.whole("Popover", { children: [trigger, content] });
    }
    const items = entriesOf(node, node.entries, trigger ? "MenuItem" : "ListItem", piece, this.sheet, this.wiring);
    return trigger
      ? piece.whole("Menu", { children: [trigger, ...items] })
      : piece.whole("List", { contained: true, children: items });
  }

  private title({ label }: { label?: unknown }, piece: Piece): string[] {
    return label ? [piece.part("title", "Text", { textContent: label }, { strong: true })] : [];
  }

  private column(node: Box, title: unknown): string[] {
    return this.inForm(node, () => this.all(node.children, title), String(flowOf(node, 16).gap));
  }

  /** The children of a box, in a column of their own unless its source had none. */
  private body(node: Box, piece: Piece, title: unknown, look?: Json): string[] {
    const children = this.column(node, title);
    return piece.own ? children : [piece.part("body", "Column", { children }, { ...flowOf(node, 16), ...look })];
  }

  private card(node: NodeOf<"card">, piece: Piece, title: unknown): string {
    const { label, description } = node;
    const heading = [
      label && piece.part("title", "Text", { textContent: label }, { slot: "heading", variant: "heading" }),
      description &&
        piece.part("description", "Text", { textContent: description }, { slot: "description", color: "subtle" }),
    ].filter(Boolean);
    const header = heading.length > 0 ? [piece.part("header", "Header", { children: heading })] : [];
    if (piece.own && !piece.own.parts?.section)
      return piece.whole("Card", { children: [...header, ...this.all(node.children, title)] });
    const body = piece.part("body", "Column", { children: this.column(node, title) }, flowOf(node, 16));
    return piece.whole(
      "Card",
      { children: [...header, piece.part("section", "Section", { children: [body] })] },
      { variant: "outlined" },
    );
  }

  private dialog(node: NodeOf<"dialog">, piece: Piece): string[] {
    const { wiring } = this;
    const isWired = !piece.own || typeof piece.own.props?.open === "object";
    const path = isWired ? wiring.openPath(node) : undefined;
    wiring.inside.push(node);
    const children = this.body(node, piece, node.label);
    wiring.inside.pop();
    const id = piece.whole(
      node.side ? "Drawer" : "Modal",
      { text: node.label, open: path && { path }, children },
      { side: node.side },
    );
    if (path && !piece.own) wiring.set(id, "dismiss", path, false);
    if (this.forms === 0) return [id];
    this.hoisted.push(id);
    return [];
  }

  private box(node: Box, piece: Piece, outer: unknown): string[] {
    const title = ("label" in node ? node.label : undefined) ?? outer;
    const around = (write: () => string) => this.inForm(node, () => [write()]);
    const whole = (type: string, children: string[], look?: Json) => [piece.whole(type, { children }, look)];
    switch (node.kind) {
      case "card":
        return piece.own && !piece.own.parts?.section
          ? around(() => this.card(node, piece, title))
          : [this.card(node, piece, title)];
      case "dialog":
        return this.dialog(node, piece);
      case "row": {
        const isShell = node.children.some(({ kind }) => kind === "sidebar");
        const hasBlocks = node.children.some(({ kind }) => BLOCKS.has(kind));
        const align =
          node.align ??
          (hasBlocks || node.children.every(({ kind }) => kind === "stack")
            ? "stretch"
            : node.children.some((each) => isField(each) && each.kind !== "checkbox" && each.label)
              ? "end"
              : "center");
        const look = {
          ...flowOf(node, isShell ? 0 : 12),
          align,
          wrap: node.wrap || (!node.scroll && wrapsOnPhones(node.children)) || undefined,
        };
        return around(() => piece.whole("Row", { children: this.all(node.children, title, true) }, look));
      }
      case "grid":
        return around(() =>
          piece.whole(
            "Grid",
            { children: this.all(node.children, title) },
            { gap: flowOf(node, 16).gap, ...columnsOf(node) },
          ),
        );
      case "header":
      case "footer": {
        const type = node.kind === "header" ? "Header" : "Footer";
        const children = this.inForm(node, () => this.all(node.children, title, !piece.own));
        if (piece.own) return whole(type, children);
        const row = piece.part(
          "body",
          "Row",
          { children },
          { ...flowOf(node, 16), align: node.align ?? "center", wrap: true },
        );
        return whole(type, [row], {
          style: `display: block; padding: 12px 16px; border-${node.kind === "header" ? "bottom" : "top"}: ${LINE}`,
        });
      }
      case "sidebar":
        return whole(
          "Column",
          this.column(node, title),
          flowOf(node, 12, `padding: 12px; border-inline-${node.side === "right" ? "start" : "end"}: ${LINE}`),
        );
      case "main":
        return whole("Column", this.column(node, title), flowOf(node, 16, node.padding ? undefined : "padding: 16px"));
      case "form":
        return whole(
          "FormContainer",
          piece.own ? this.body(node, piece, title) : this.within(() => this.body(node, piece, title)),
        );
      case "tabs":
      case "accordion":
        return around(() => {
          const children = this.all(node.children, title);
          const active =
            node.kind === "tabs" ? this.sheet.surface.get(children[node.active ?? 0] ?? "").value : undefined;
          return piece.whole(node.kind === "tabs" ? "Tabs" : "Accordion", {
            children,
            value: typeof piece.own?.props?.value === "object" ? undefined : active,
          });
        });
      case "pane": {
        const isTab = this.tabs.has(node);
        const look = isTab ? { value: piece.id, disabled: node.disabled } : { open: node.open };
        return [
          piece.whole(
            isTab ? "Tab" : "AccordionItem",
            { text: node.label, children: this.body(node, piece, title, isTab ? { style: "padding-top: 16px" } : {}) },
            look,
          ),
        ];
      }
      case "tooltip":
        return whole("Tooltip", this.all(node.children, title), { text: node.label });
      default: {
        const children = [...(node.kind === "section" ? this.title(node, piece) : []), ...this.column(node, title)];
        return whole(
          "Column",
          children,
          flowOf(node, node.kind === "section" ? 12 : node.foreign?.format === "a2ui" || node.place ? 8 : 16),
        );
      }
    }
  }
}

/** A page as one Adia surface. `most` bounds it, once its repeats are written out. */
export async function writePage(screen: Screen, page: Page, losses: Losses, most?: number): Promise<Surface> {
  let content = await settle(withEvents(contentOf(screen, page), page.data, losses), page.data, losses, {
    keeps: (_path, _node, key) => key !== "icon",
    keepsCondition: (when, holder, isInList) =>
      !isInList && fitsKey(when) && "kind" in holder && !has(holder, "panel") && holder.kind !== "pane",
    most,
  });
  content = flatten(
    content,
    LEVELS,
    (node) => (node.foreign?.format === "adia" && page.foreign?.format === "adia" ? 0 : (COSTS[node.kind] ?? 1)),
    losses,
  );
  HOLDINGS.reportPage(page, losses);
  HOLDINGS.report(content, losses);
  return new PageWriter(new Sheet("adia", page, content, losses)).page(content);
}
