// A screen or a layout as JSX: its boxes, its forms, and what is pressed.
import { allNodes, type Box, has, isBox, isField, type Node, type NodeOf } from "@core/screen";
import { type Drawing, itemsOf, spokenOf, withSpokenName } from "../jsx/displays.ts";
import { field } from "../jsx/fields.ts";
import { type Child, Code, type Element, h, oneOf, type Props, withFirstWords } from "../jsx/tree.ts";
import { SLOT, type View, type Words } from "../jsx/view.ts";
import { leaveOut } from "../plan/held.ts";
import { nameOf } from "../plan/labels.ts";
import {
  alignOf,
  gapOf,
  isControl,
  isLine,
  isShell,
  isWeek,
  needOf,
  PHONE_WIDTH,
  paddingOf,
  roomOf,
} from "../plan/measure.ts";
import { contains, notesOf } from "../plan/notes.ts";
import { leaf } from "./leaves.ts";
import { modeOf, scrollsDown, steps, styleOf } from "./styles.ts";

export interface Site {
  parent?: Box;
  /** What the parent has for its children on a phone. */
  room: number;
}

const TAGS: Partial<Record<Node["kind"], string>> = {
  card: "Card",
  popover: "Card",
  header: "Header",
  footer: "Footer",
  main: "Main",
  sidebar: "SidePanel",
  row: "Row",
};
/** What each of those has unless it is told: its gap and its padding. */
const USUAL: Record<string, [number, number]> = {
  Card: [12, 16],
  Header: [16, 16],
  Footer: [16, 16],
  Main: [16, 16],
  SidePanel: [12, 16],
  Row: [8, 0],
  Stack: [8, 0],
};

/** A phone's buttons are a little wider than the plan measures them. */
const SLACK = 16;
const PICKED = ["date", "time", "datetime", "color", "file"];

class Screen {
  /** The sidebar that becomes a sheet on a phone, and the header that has its button. */
  private readonly sheet: Node | undefined;
  private readonly bar: Node | undefined;

  constructor(private readonly view: View<Site>) {
    const { nodes } = view.unit;
    this.sheet = allNodes(nodes.filter(isShell)).find((node) => node.kind === "sidebar");
    this.bar = this.sheet && nodes.find(({ kind }) => kind === "header");
  }

  root(last: Child[]): Child[] {
    const { unit, slot } = this.view;
    const { nodes, floating, frame } = unit;
    const placed = nodes.map((node) =>
      frame.centered && node.kind === "main"
        ? { ...node, align: node.align ?? "center", justify: node.justify ?? "center" }
        : node,
    );
    const site = slot ?? { room: PHONE_WIDTH };
    const children = [...this.inForm(undefined, this.all(placed, site)), ...this.all(floating, { room: PHONE_WIDTH })];
    // A slot may scroll, and a message must stay in sight, so a layout shows its screens' messages.
    return slot
      ? children
      : [h("Screen", { background: frame.background }, children, this.view.isLayout ? h("Messages") : last)];
  }

  private all = (nodes: Node[], site: Site): Child[] => this.view.siblings(nodes, (node) => this.node(node, site));

  private inForm(holder: Node | undefined, children: Child[]): Child[] {
    const form = this.view.formProps(holder);
    return form ? [h("Form", form, children)] : children;
  }

  private drawing(node: Node, { parent }: Site): Drawing {
    const { view } = this;
    return {
      view,
      parent,
      cell: (nodes) =>
        this.all(
          nodes.map((each) => (each.kind === "text" ? { size: "sm", ...each } : each)),
          { room: 240, parent: { id: "", kind: "row", children: [] } },
        ),
      icon(name) {
        if (name)
          view.losses.add(
            "icon",
            node,
            "React Native's core has no icons, so characters stand in. components/icon.tsx is the one place to change that.",
          );
        return name;
      },
    };
  }

  private node(node: Node, site: Site): Child | undefined {
    const { view } = this;
    if (node.kind === "foreign" || notesOf(node).isAnchored) return undefined;
    if (node.kind === "slot") {
      view.slot = site;
      return SLOT;
    }
    if (node.kind === "dialog") {
      if (node.width !== "full") leaveOut(node, "width", view.losses);
      const props = { title: view.words(node, "label"), "aria-label": view.words(node, "aria"), side: node.side };
      return view.overlay(node, (state) =>
        view.mapped("dialog", h("Dialog", { ...state, ...props }, this.children(node, { room: 300 }))),
      );
    }
    return view.shown(node, this.pressable(node, site), (empty) => this.node(empty, site));
  }

  private pressable(node: Exclude<Node, NodeOf<"slot" | "foreign">>, site: Site): Element {
    const { view } = this;
    const place = { style: styleOf(node, site.parent, site.room) };
    const { opens, steps } = notesOf(node);
    const isPressed = (opens || steps?.length) && !isField(node) && !has(node, "pressed") && node.kind !== "pagination";
    const label = contains([node], "text", "heading", "stat", "badge")
      ? view.words(node, "aria")
      : spokenOf(node, view);
    const isPlaced = !scrollsDown(node) && (!isPressed || node.kind === "image");
    const drawn = view.mapped(node.kind, this.element(node, isPlaced ? place : {}, site));
    const inner = scrollsDown(node)
      ? h("ScrollView", { nestedScrollEnabled: true, tabIndex: 0, ...(!isPressed && place) }, drawn)
      : drawn;
    const element = isPressed ? this.touchable(node, inner, label, place) : inner;
    const name = opens && { "aria-label": view.words(opens, "aria") };
    if (opens?.kind === "menu")
      return h("Menu", { ...name, items: itemsOf(opens.entries, this.drawing(opens, site)) }, element);
    if (opens?.kind !== "popover") return element;
    return h(
      "Flyout",
      { title: view.words(opens, "label"), ...name, trigger: element },
      this.children(opens, { room: 300 }),
    );
  }

  /** A screen reader cannot reach a control inside another, so a box that holds one has its link on its first words. */
  private touchable(node: Node, inner: Element, name: Words, place: Props): Element {
    const { view } = this;
    const does = view.destination(node);
    const link = (words: Child[]) => h("TextLink", { ...does, "aria-label": view.words(node, "aria") }, words);
    const linked = isBox(node) && allNodes(node.children).some(isControl) && withFirstWords(inner, link);
    return linked
      ? h("TouchArea", { ...does, ...place }, linked)
      : h("Touchable", { ...does, "aria-label": name, ...place }, inner);
  }

  private element(node: Exclude<Node, NodeOf<"slot" | "foreign">>, place: Props, site: Site): Element {
    const { view } = this;
    const drawing = this.drawing(node, site);
    if (node.kind === "input" && PICKED.includes(node.type ?? ""))
      view.losses.add(
        "stand-in",
        node,
        "React Native's core has no pickers, so a date, a time, a colour or a file is typed.",
      );
    if (isField(node)) return field(node, place, drawing);
    if (has(node, "panes")) return this.panes(node, place, site);
    if (!isBox(node)) return withSpokenName(node, leaf(node, place, drawing), view);
    if (node.kind !== "tooltip") return this.box(node, place, site);
    view.losses.add("stand-in", node, "A phone has no hover, so a tooltip is a note under what it explains.");
    return h(
      "Stack",
      { ...this.surfaceOf(node), gap: 1, ...place },
      this.children(node, site),
      h("Paragraph", { size: "xs", muted: true }, view.words(node, "label")),
    );
  }

  private roomIn(node: Box, { parent, room }: Site): number {
    const own = Math.min(
      parent ? roomOf(node, parent, room) : room,
      typeof node.width === "number" ? node.width : Infinity,
      node.maxWidth ?? Infinity,
    );
    return own - 2 * Math.min(paddingOf(node), 24);
  }

  private children(node: Box, site: Site): Child[] {
    const children = this.view.repeated(node, this.all(node.children, { parent: node, room: this.roomIn(node, site) }));
    return node.kind === "grid" ? children : this.inForm(node, children);
  }

  /** The name, padding, background and border of a box that is drawn with a Stack. */
  private surfaceOf(node: Box): Props {
    const name = !node.actions && this.view.words(node, "aria");
    const padding = node.padding ? steps(Math.min(node.padding, 32)) : undefined;
    return { role: name && "group", "aria-label": name, padding, background: node.background, border: node.border };
  }

  private menuButton = () =>
    h("SidePanelButton", { onPress: new Code(`() => ${this.view.sidebar()}.open()`, true, "() => void") });

  private box(node: Box, place: Props, site: Site): Element {
    const { view } = this;
    const children = this.children(node, site);
    if (node.kind === "grid") {
      const columns = node.columns ?? (node.repeat ? 3 : Math.min(node.children.length, 3));
      const minWidth = isWeek(node) ? undefined : Math.round(Math.max(0, ...node.children.map(needOf))) + SLACK;
      return oneOf(
        this.inForm(node, [
          h(
            "Grid",
            {
              columns,
              minWidth,
              gap: steps(isWeek(node) ? 2 : gapOf(node)),
              align: node.align !== "stretch" && node.align,
              ...this.surfaceOf(node),
              ...place,
            },
            children,
          ),
        ]),
      );
    }
    if (node.kind === "main") leaveOut(node, "span", view.losses);
    if (node.kind === "main" && node.width !== "full") leaveOut(node, "width", view.losses);
    if (node.kind === "header" || node.kind === "footer") leaveOut(node, "border=false", view.losses);
    if (node.kind === "sidebar") leaveOut(node, "side=right", view.losses);
    const isSheet = node.id === this.sheet?.id;
    if (node.kind === "sidebar" && !isSheet) leaveOut(node, "scroll", view.losses);
    const tag = node.kind === "sidebar" && !isSheet ? "Stack" : (TAGS[node.kind] ?? "Stack");
    const [gap, padding] = USUAL[tag] ?? [];
    const mode = isLine(node) ? modeOf(node, this.roomIn(node, site)) : undefined;
    const align = isLine(node) ? (alignOf(node) ?? "stretch") : node.align;
    const ownPadding = site.parent && isWeek(site.parent) ? 4 : Math.min(paddingOf(node), 32);
    const name = !node.actions && view.words(node, "aria");
    const props = {
      "...overlay": isSheet && new Code(`${view.sidebar()}.props`, true),
      role: !!name && !has(node, "region") && "group",
      "aria-label": name,
      gap: gapOf(node) !== gap && steps(gapOf(node)),
      padding: ownPadding !== padding && steps(ownPadding),
      align: align !== (isLine(node) ? "center" : "stretch") && align,
      justify: node.justify,
      wrap: mode === "wrap" || mode === "columns",
      scroll: mode === "scroll",
      background: node.background,
      border: node.border && (tag === "Row" || tag === "Stack" || tag === "Main"),
      ...place,
    };
    const [label, description] = [view.words(node, "label"), view.words(node, "description")];
    const head = [
      node.id === this.bar?.id && this.menuButton(),
      !!label &&
        h("Heading", { level: 2, size: node.kind === "section" ? "lg" : "md" }, label).noting({ key: "title" }),
      !!description && h("Paragraph", { size: "sm", muted: true }, description).noting({ key: "description" }),
    ];
    const element = h(tag, props, head, children);
    return isSheet && !this.bar ? h("", {}, this.menuButton(), element) : element;
  }

  private panes(node: NodeOf<"tabs" | "accordion">, place: Props, site: Site): Element {
    const inner = { room: this.roomIn(node, site) };
    const panes = node.children.map(
      (child): NodeOf<"pane"> =>
        child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] },
    );
    const titleOf = (pane: NodeOf<"pane">) => ({
      label: this.view.words(pane, "label") ?? "Details",
      icon: this.drawing(pane, site).icon(pane.icon),
      disabled: pane.disabled,
    });
    const outer = { ...this.surfaceOf(node), ...place };
    const element =
      node.kind === "tabs"
        ? h(
            "Tabs",
            { tabs: panes.map(titleOf), initial: node.active || undefined, ...outer },
            panes.map((pane) => h("Stack", { gap: steps(gapOf(pane)) }, this.children(pane, inner))),
          )
        : h(
            "Stack",
            { gap: 0, ...outer },
            panes.map((pane) => h("Fold", { ...titleOf(pane), startsOpen: pane.open }, this.children(pane, inner))),
          );
    return oneOf(this.inForm(node, [element]));
  }
}

export const draw = (view: View<Site>, last: Child[]) => new Screen(view).root(last);
