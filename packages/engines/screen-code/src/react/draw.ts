// A page or a layout as JSX: its boxes, its forms, and what is clicked.
import { allNodes, type Box, has, isBox, isField, type Node, type NodeOf } from "@core/screen";
import { itemsOf, spokenOf, withSpokenName } from "../jsx/displays.ts";
import { field } from "../jsx/fields.ts";
import { type Child, Code, Element, h, withFirstWords } from "../jsx/tree.ts";
import { SLOT, type View } from "../jsx/view.ts";
import { leaveOut, leaveOutScroll } from "../plan/held.ts";
import { nameOf } from "../plan/labels.ts";
import {
  fills,
  isControl,
  isLine,
  isShell,
  PHONE_WIDTH,
  paddingOf,
  roomOf,
  SIDEBAR_WIDTH,
  sharesOf,
} from "../plan/measure.ts";
import { camelName, fileName, identifiers } from "../plan/names.ts";
import { contains, notesOf, plain } from "../plan/notes.ts";
import type { Router } from "../writer.ts";
import {
  BACKGROUNDS,
  classes,
  flowClasses,
  placeClasses,
  type Site,
  scrollsSideways,
  sizeClasses,
  step,
  surfaceClasses,
} from "./classes.ts";
import { drawingOf, mutedIn } from "./drawing.ts";
import { leaf, PANEL } from "./leaves.ts";

const PHONE_PAGE = 448;
const WIDEST_DIALOG = 608;
const TAGS: Partial<Record<Node["kind"], string>> = {
  header: "header",
  footer: "footer",
  main: "main",
  section: "section",
  sidebar: "aside",
  card: "Card",
};
const isWrapper = (node: Box) => has(node, "panes") || node.kind === "popover" || node.kind === "tooltip";
const column = (children: Node[], gap: number): Box => ({ id: "", kind: "stack", gap, children });
const floating = ({ level }: Site): Site => ({
  room: 300,
  parentRoom: 300,
  beside: 0,
  share: 1,
  most: 460,
  level: level + 1,
});

class Page {
  /** The sidebar that becomes a sheet on a phone, and the header that has its button. */
  private readonly sheet: Node | undefined;
  private readonly bar: Node | undefined;

  /** With `app`, the page sits in the shell of an app that has its own router. */
  constructor(
    private readonly view: View<Site>,
    private readonly app: Router | undefined,
  ) {
    this.sheet = allNodes(view.unit.nodes)
      .flatMap((node) => (node.kind === "row" && node.children.length > 1 ? node.children : []))
      .find((node) => node.kind === "sidebar" && node.side !== "right");
    this.bar = this.sheet && view.unit.nodes.find(({ kind }) => kind === "header");
  }

  root(last: Child[]): Child[] {
    const { unit, slot, isLayout } = this.view;
    const { nodes, frame } = unit;
    const isOnPrimary = frame.background === "primary";
    const most = frame.isPhone ? PHONE_PAGE : Infinity;
    const site: Site = {
      room: PHONE_WIDTH,
      parentRoom: PHONE_WIDTH,
      beside: this.app ? SIDEBAR_WIDTH : 0,
      share: 1,
      most,
      level: 2,
      isTinted: isOnPrimary,
      isOnPrimary,
    };
    const placed = nodes.map((node) =>
      frame.centered && !slot && node.kind === "main"
        ? { ...node, align: node.align ?? "center", justify: node.justify ?? "center" }
        : node,
    );
    const content = this.inForm(undefined, column(placed, slot ? 16 : 0), slot ?? site, true);
    const over = [...this.all(unit.floating, site), ...last];
    if (slot) return [...content, ...over];
    const fillsWindow = !this.app || isLayout || frame.centered || nodes.some((node) => node.kind !== "main");
    const look = classes(
      "flex flex-col break-words",
      fillsWindow ? "min-h-svh" : "min-w-0",
      frame.isPhone && "mx-auto w-full max-w-md sm:border-x",
      frame.background && (isOnPrimary ? BACKGROUNDS.primary : `bg-${frame.background}/50`),
    );
    const [only, other] = content;
    // A page that is all main needs nothing around it.
    if (!other && only instanceof Element && nodes[0]?.kind === "main" && !only.notes.when && !only.notes.component) {
      const className = classes(look, String(only.props.className).replace(/(min-w-0|flex-1) /g, ""));
      return [only.with({ className }, [...only.children, ...over])];
    }
    return [h("div", { className: look }, content, over)];
  }

  private all = (nodes: Node[], site: Site): Child[] => this.view.siblings(nodes, (node) => this.node(node, site));

  private node(node: Node, outer: Site): Child | undefined {
    const { view } = this;
    if (node.kind === "foreign" || notesOf(node).isAnchored) return undefined;
    if (node.kind === "slot") {
      view.slot = outer;
      return SLOT;
    }
    if (node.kind === "dialog") return this.dialog(node, outer);
    const site = outer.parent ? { ...outer, room: roomOf(node, outer.parent, outer.parentRoom) } : outer;
    return view.shown(node, this.clickable(node, site), (empty) => this.node(empty, outer));
  }

  private dialog(node: NodeOf<"dialog">, site: Site): Child {
    const { view } = this;
    const title = view.words(node, "label");
    const isSized =
      typeof node.width === "number" && node.width >= 280 && node.side !== "top" && node.side !== "bottom";
    if (!isSized && node.width !== "full") leaveOut(node, "width", view.losses);
    if (isSized && Number(node.width) > WIDEST_DIALOG)
      view.losses.addProperty("width", node, `A dialog's "width" is at most ${WIDEST_DIALOG} pixels in the code.`);
    const props = {
      side: node.side,
      title,
      "aria-label": title ? view.words(node, "aria") : spokenOf(node, view),
      className: isSized && `sm:max-w-${step(Math.min(Number(node.width), WIDEST_DIALOG))}`,
    };
    const body = this.inForm(node, column(node.children, 16), floating(site), true);
    return view.overlay(node, (state) =>
      view.mapped("dialog", h(node.side ? "Drawer" : "Modal", { ...state, ...props }, body)),
    );
  }

  /** A menu or a popover under the control that opens it. */
  private anchored(node: Node, panel: Node, place: string | undefined, site: Site): Element {
    const { view } = this;
    const trigger =
      node.kind === "button"
        ? this.element(node, place, site)
        : h(
            "button",
            { type: "button", "aria-label": spokenOf(node, view), className: place },
            this.element(node, undefined, site),
          );
    const drawn =
      panel.kind === "menu"
        ? h(
            "Menu",
            {
              "aria-label": view.words(panel, "aria"),
              items: itemsOf(panel.entries, drawingOf(panel, site, view, this.all)),
            },
            trigger,
          )
        : h(
            "Flyout",
            { "aria-label": spokenOf(panel, view), trigger },
            this.popoverBody(panel as NodeOf<"popover">, site),
          );
    return view.mapped(panel.kind, drawn);
  }

  private clickable(node: Node, site: Site): Element {
    const { view } = this;
    const place = classes(
      node.kind === "sidebar" ? sizeClasses(node) : placeClasses(node, site),
      site.isCovered && isControl(node) && "relative",
    );
    const { opens, steps } = notesOf(node);
    if (opens) return this.anchored(node, opens, place, site);
    if (!steps?.length || isField(node) || has(node, "pressed") || node.kind === "pagination")
      return this.element(node, place, site);
    const isSilent = isBox(node)
      ? !contains([node], "text", "heading", "stat", "badge")
      : !has(node, "words") && node.kind !== "badge";
    const label = isSilent ? spokenOf(node, view) : view.words(node, "aria");
    const does = view.destination(node);
    const tag = does.onClick ? "Pressable" : "Link";
    if (
      isBox(node)
        ? allNodes(node.children).some(isControl) || has(node, "panes")
        : isControl({ ...node, actions: undefined })
    ) {
      const cover = h(tag, { ...does, "aria-label": spokenOf(node, view), className: "absolute inset-0" });
      const box = this.element(node, classes(place, "relative"), { ...site, isCovered: true });
      if (!isBox(node) || has(node, "panes")) return h("div", { className: "relative" }, cover, box);
      const stretched = (words: Child[]) =>
        h(tag, { ...does, className: "text-left after:absolute after:inset-0" }, words);
      return withFirstWords(box, stretched) ?? box.with({}, [cover, ...box.children]);
    }
    const text = tag === "Pressable" && !isSilent && "text-left";
    if (node.kind === "row" || node.kind === "stack") {
      const box = this.element(node, classes(place, text), site);
      return new Element(tag, {}, box.children, box.notes).with({ ...does, "aria-label": label, ...box.props });
    }
    const look =
      node.kind === "card"
        ? "h-full transition-shadow hover:shadow-md"
        : node.kind === "image" && node.height
          ? "h-full"
          : undefined;
    return h(tag, { ...does, "aria-label": label, className: classes(place, text) }, this.element(node, look, site));
  }

  private element(node: Node, place: string | undefined, site: Site): Element {
    const { view } = this;
    const drawing = drawingOf(node, site, view, this.all);
    const drawn = (): Element => {
      if (isField(node)) return field(node, { className: classes(place, surfaceClasses(node, site)) }, drawing);
      if (node.kind === "slot" || node.kind === "foreign") return h("");
      if (node.kind === "popover")
        return h(
          "div",
          { className: classes("flex flex-col gap-2", `p-${step(node.padding ?? 16)}`, PANEL, place) },
          this.popoverBody(node, site),
        );
      if (has(node, "panes")) return this.panes(node, place, site);
      if (node.kind !== "tooltip")
        return isBox(node)
          ? this.box(node, place, site)
          : leaf(node, classes(place, surfaceClasses(node, site)), drawing);
      const children = this.all(node.children, { ...site, parent: { id: "", kind: "row", children: node.children } });
      return h(
        "Hint",
        { label: view.words(node, "label") ?? "", className: place },
        children.length > 0 ? children : drawing.iconElement("info", { className: "size-4" }),
      );
    };
    return view.mapped(node.kind, isBox(node) && !isWrapper(node) ? drawn() : withSpokenName(node, drawn(), view));
  }

  private popoverBody(node: NodeOf<"popover">, site: Site): Child[] {
    const title = this.view.words(node, "label");
    return [
      ...(title ? [h("p", { className: "font-medium" }, title)] : []),
      ...this.inForm(node, column(node.children, 8), floating(site), true),
    ];
  }

  private children(node: Box, site: Site): Child[] {
    return this.view.repeated(node, this.all(node.children, { ...site, parent: node, parentRoom: site.room }));
  }

  /** The children of a box that cannot be its form itself. With no form and `isBare`, nothing is put around them. */
  private inForm(holder: Node | undefined, node: Box, site: Site, isBare: boolean): Child[] {
    const form = this.view.formProps(holder);
    if (!form && isBare) return this.children(node, site);
    const fillsParent = (has(node, "region") && node.kind !== "sidebar") || contains(node.children, "main");
    const className = classes(flowClasses(node, site), fillsParent && "flex-1", node.align && "w-full");
    return [
      h(form ? "Form" : "div", { className, ...form }, this.children(node, { ...site, inForm: site.inForm || !!form })),
    ];
  }

  private inside(node: Box, site: Site): Site {
    const { parent } = site;
    const padding = 2 * paddingOf(node);
    const width = Math.min(
      typeof node.width === "number" ? node.width : Infinity,
      node.maxWidth ?? Infinity,
      node.kind === "sidebar" ? SIDEBAR_WIDTH : Infinity,
    );
    const row = parent && isLine(parent) && fills(node) ? sharesOf(parent) : undefined;
    const sharing = parent?.kind === "grid" ? (parent.columns ?? 3) : (row?.sharing ?? 1);
    const fixed = isLine(node)
      ? node.children.map((child) =>
          child.kind === "sidebar" ? (typeof child.width === "number" ? child.width : SIDEBAR_WIDTH) : 0,
        )
      : [];
    return {
      ...site,
      room: Math.min(site.room, width) - Math.min(padding, 48),
      beside: site.beside + padding + fixed.reduce((total, each) => total + each, row?.fixed ?? 0),
      share: site.share * (node.span?.md ? node.span.md / 12 : 1 / Math.max(1, sharing)),
      most: Math.min(site.most, width) - padding,
      isTinted: node.background ? true : node.kind === "card" ? false : site.isTinted,
      isOnPrimary: node.background ? node.background === "primary" : node.kind !== "card" && site.isOnPrimary,
      level: Math.min(6, site.level + ("label" in node && plain(node.label) && node.kind !== "pane" ? 1 : 0)),
    };
  }

  private box(node: Box, place: string | undefined, outer: Site): Element {
    const { view } = this;
    leaveOutScroll(node, view.losses);
    const site = this.inside(node, outer);
    const form = view.formProps(node);
    const [label, description] = [view.words(node, "label"), view.words(node, "description")];
    const head = [
      !!label &&
        h(
          `h${outer.level}`,
          { className: classes(node.kind === "section" && "text-lg", "font-semibold") },
          label,
        ).noting({ key: "title" }),
      !!description &&
        h("p", { className: classes("text-sm", mutedIn(site)) }, description).noting({ key: "description" }),
    ];
    const tag = node.kind === "main" && this.app?.hasMain ? "div" : (TAGS[node.kind] ?? (form ? "Form" : "div"));
    const children =
      tag === "Form" ? this.children(node, { ...site, inForm: true }) : this.inForm(node, node, site, true);
    const scrolls = (node.scroll && !!node.height && !isLine(node)) || scrollsSideways(node, site);
    const look = classes(
      flowClasses(node, site),
      tag === "Card" && node.gap === 0 && "gap-0",
      surfaceClasses(node, outer),
      scrolls && !isLine(node) && "overflow-y-auto *:shrink-0",
      this.edgeOf(node),
      place,
    );
    const name = view.words(node, "aria");
    if (node.id === this.sheet?.id) {
      const className = classes(look, typeof node.width === "number" && `md:w-${step(node.width)}`);
      const side = h(
        "SidePanel",
        { "...overlay": new Code(`${view.sidebar()}.props`, true), "aria-label": name, className },
        children,
      );
      return this.bar ? side : h("", {}, this.menuButton("m-2 md:hidden"), side);
    }
    const menu = node.id === this.bar?.id && this.menuButton("-ml-2 md:hidden");
    // The button must not take the place of the first child in `justify-between`.
    const [first] = children;
    if (menu && first instanceof Element && node.justify === "between" && !/^(Menu|Flyout|)$/.test(first.tag))
      children[0] = first.with({ className: classes(plain(first.props.className), "max-md:mr-auto") });
    const role = name && !node.actions && (tag === "div" || tag === "Card") && "group";
    const props = { role, "aria-label": !node.actions && name, tabIndex: scrolls ? 0 : undefined, className: look };
    return h(tag, { ...props, ...(tag === "Form" && form) }, menu, head, children);
  }

  private edgeOf(node: Box): string | false {
    const hasRule = node.border !== false;
    const isTop = this.view.unit.nodes.some(({ id }) => id === node.id);
    if (node.kind === "header") return hasRule && "border-b";
    if (node.kind === "footer")
      return (
        classes(
          hasRule && "border-t",
          "mt-auto",
          isTop &&
            this.view.unit.frame.isPhone &&
            ["sticky bottom-0", !node.background && "bg-background"].filter(Boolean).join(" "),
        ) ?? false
      );
    if (node.kind !== "sidebar" || node.id === this.sheet?.id) return false;
    const from = allNodes(this.view.unit.nodes).some((row) => isShell(row) && isBox(row) && row.children.length > 2)
      ? "lg"
      : "md";
    const width = `shrink-0 ${from}:w-${step(typeof node.width === "number" ? node.width : SIDEBAR_WIDTH)}`;
    return node.side === "right"
      ? `order-last ${width} border-t ${from}:border-t-0 ${from}:border-l`
      : `${width} border-b ${from}:border-r ${from}:border-b-0`;
  }

  private menuButton = (className: string) =>
    h("SidePanelButton", { className, onClick: new Code(`() => ${this.view.sidebar()}.open()`, true, "() => void") });

  private panes(node: NodeOf<"tabs" | "accordion">, place: string | undefined, outer: Site): Element {
    const { view } = this;
    const form = view.formProps(node);
    const site = { ...this.inside(node, outer), inForm: outer.inForm || !!form };
    const values = identifiers();
    const panes = node.children.map((child) => {
      const pane: NodeOf<"pane"> =
        child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] };
      const inner = this.inside(pane, site);
      return {
        pane,
        value: fileName(values.take(camelName(plain(pane.label), "tab"))),
        title: [
          drawingOf(pane, site, view, this.all).iconElement(pane.icon, { className: "size-4" }),
          view.words(pane, "label") ?? "Details",
        ],
        body: this.inForm(pane, pane, inner, true),
        look: classes(flowClasses(pane, inner)),
      };
    });
    const surface = surfaceClasses(node, outer);
    let element: Element;
    if (node.kind === "tabs") {
      const isLong = panes.reduce((total, { pane }) => total + nameOf(pane).length * 8 + 36, 0) > site.room;
      const list = h(
        "TabsList",
        { className: isLong ? "max-w-full justify-start self-start overflow-x-auto overflow-y-hidden" : "self-start" },
        panes.map(({ pane, value, title }) =>
          h("TabsTrigger", { value, disabled: pane.disabled }, title).noting({ key: "title" }),
        ),
      );
      const contents = panes.map(({ pane, value, body, look }) => {
        const kept = allNodes(pane.children).some(isField) && new Code("keptMounted");
        const className = body.length > 0 && classes(look, "data-[state=inactive]:hidden [&[hidden]]:hidden");
        return h("TabsContent", { value, "...kept": kept, className }, body);
      });
      const defaultValue = (panes[node.active ?? 0] ?? panes[0])?.value;
      element = h(
        "Tabs",
        { defaultValue, className: classes("flex flex-col gap-4", surface, place) },
        panes.length > 0 && list,
        contents,
      );
    } else {
      const open = panes.filter(({ pane }) => pane.open).map(({ value }) => value);
      const items = panes.map(({ pane, value, title, body, look }) =>
        h(
          "AccordionItem",
          { value, disabled: pane.disabled },
          h("AccordionTrigger", {}, title).noting({ key: "title" }),
          h("AccordionContent", { className: look }, body),
        ),
      );
      element = h(
        "Accordion",
        {
          "...several": new Code("severalOpen"),
          defaultValue: open.length > 0 && open,
          className: classes(surface, place),
        },
        items,
      );
    }
    return form ? h("Form", form, element) : element;
  }
}

export const draw = (view: View<Site>, last: Child[], app: Router | undefined) => new Page(view, app).root(last);
