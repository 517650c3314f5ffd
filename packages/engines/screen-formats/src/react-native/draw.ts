// A screen or a layout as JSX: its boxes, its forms, and what is pressed.
import { allNodes, type Box, type Form, isBox, isField, type Node, type NodeOf } from "@core/screen";
import { SLOT, type Unit } from "../code/app.ts";
import { itemsOf, nounOf } from "../code/displays.ts";
import { field } from "../code/fields.ts";
import { type Child, Code, type Element, h, type Props } from "../code/jsx.ts";
import { nameOf } from "../code/labels.ts";
import { alignOf, gapOf, isLine, isShell, isWeek, needOf, PHONE_WIDTH, paddingOf, roomOf } from "../code/measure.ts";
import { upper } from "../code/names.ts";
import { holds, said } from "../code/tidy.ts";
import { openProps } from "../code/wiring.ts";
import { type Drawing, leaf } from "./leaves.ts";
import { modeOf, steps, styleOf } from "./styles.ts";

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

class Screen {
  /** The sidebar that becomes a sheet on a phone, and the header that has its button. */
  private readonly sheet: Node | undefined;
  private readonly bar: Node | undefined;

  constructor(private readonly unit: Unit<Site>) {
    this.sheet = allNodes(unit.nodes.filter(isShell)).find((node) => node.kind === "sidebar");
    this.bar = this.sheet && unit.nodes.find(({ kind }) => kind === "header");
  }

  root(): Element[] {
    const { nodes, frame, slot, wiring } = this.unit;
    const form = wiring.forms.find(({ holder }) => !holder);
    const placed = nodes.map((node) =>
      frame.centered && node.kind === "main"
        ? { ...node, align: node.align ?? "center", justify: node.justify ?? "center" }
        : node,
    );
    const children = this.inForm(form, this.all(placed, slot ?? { room: PHONE_WIDTH }));
    return slot ? (children as Element[]) : [h("Screen", { background: frame.background }, children)];
  }

  private all = (nodes: Node[], site: Site): Child[] => nodes.flatMap((node) => this.node(node, site) ?? []);
  private inForm = (form: Form | undefined, children: Child[]): Child[] =>
    form
      ? [h("Form", { form: new Code(this.unit.wiring.formName(form), true) }, children).noting({ standsAlone: true })]
      : children;

  private drawing(node: Node, { parent }: Site): Drawing {
    const { wiring, losses } = this.unit;
    return {
      unit: this.unit,
      parent,
      cell: (nodes) =>
        this.all(
          nodes.map((each) => (each.kind === "text" ? { size: "sm", ...each } : each)),
          { room: 240, parent: { id: "", kind: "row", children: [] } },
        ),
      icon(name) {
        if (name)
          losses.add(
            "icon",
            node,
            "React Native's core has no icons, so characters stand in. components/icon.tsx is the one place to change that.",
          );
        return name;
      },
      follow(actions) {
        const href = wiring.destination(actions);
        return href ? { href } : { onPress: wiring.handler(node, actions ?? []) };
      },
    };
  }

  private node(node: Node, site: Site): Child | undefined {
    const { wiring } = this.unit;
    if (node.kind === "foreign") return undefined;
    if (node.kind === "slot") {
      this.unit.slot = site;
      return SLOT;
    }
    const place = { style: styleOf(node, site.parent, site.room) };
    const isPressed = node.actions && !isField(node) && node.kind !== "button" && node.kind !== "link";
    const label = holds([node], "text", "heading", "stat", "badge") ? said(node.aria) : nameOf(node);
    const inner = this.element(node, isPressed && node.kind !== "image" ? {} : place, site);
    const element = isPressed
      ? h(
          "Touchable",
          { ...this.drawing(node, site).follow(node.actions), "aria-label": label, ...place },
          inner,
        ).noting({ noun: inner.notes.noun })
      : inner;
    const isShown = /^(dialog|toast|menu|popover)$/.test(node.kind) || wiring.controlsOf(node).length === 0;
    return element.noting({ component: node.component, ...(!isShown && { when: wiring.stateOf(node) }) });
  }

  private element(node: Exclude<Node, NodeOf<"slot" | "foreign">>, place: Props, site: Site): Element {
    const { wiring } = this.unit;
    const drawing = this.drawing(node, site);
    if (isField(node)) {
      if (node.kind === "input" && /^(date|time|datetime|color|file)$/.test(node.type ?? ""))
        this.unit.losses.add(
          "stand-in",
          node,
          "React Native's core has no pickers, so a date, a time, a colour or a file is typed.",
        );
      return field(node, place, site.parent?.kind === "row", this.unit, drawing.icon);
    }
    const floats = wiring.controlsOf(node).length > 0;
    const over = (props: Props, children: Child[]) =>
      h("Dialog", { ...props, ...openProps(wiring.stateOf(node)) }, children).noting({ standsAlone: true });
    switch (node.kind) {
      case "toast": {
        const state = wiring.stateOf(node);
        return h("Toast", { onClose: new Code(`() => set${upper(state)}(false)`, true) }, said(node.text)).noting({
          when: state,
        });
      }
      case "menu": {
        // Choosing a command closes the menu.
        const closes = floats ? [{ do: "close" as const, target: node.id }] : [];
        const items = itemsOf(node.entries, {
          ...drawing,
          follow: (actions) => drawing.follow([...closes, ...(actions ?? [])]),
        });
        return floats
          ? over({ side: "bottom" }, [h("Nav", { variant: "column", items })])
          : h("Card", { padding: 1, ...place }, h("Nav", { variant: "column", items }));
      }
      case "tabs":
      case "accordion":
        return this.panes(node, place, site);
      case "tooltip":
        this.unit.losses.add("stand-in", node, "A phone has no hover, so a tooltip is a note under what it explains.");
        return h(
          "Stack",
          { gap: 1, ...place },
          this.children(node, site),
          h("Paragraph", { size: "xs", muted: true }, said(node.label)),
        );
      default:
        if (node.kind === "dialog" || (node.kind === "popover" && floats))
          return over(
            { title: said(node.label), side: node.kind === "dialog" && node.side },
            this.children(node, { room: 300 }),
          );
        return isBox(node) ? this.box(node, place, site) : leaf(node, place, drawing);
    }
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
    const children = this.all(node.children, { parent: node, room: this.roomIn(node, site) });
    return node.kind === "grid" ? children : this.inForm(this.formIn(node), children);
  }

  private formIn = (node: Node) => this.unit.wiring.forms.find(({ holder }) => holder?.id === node.id);
  private menuState = () => this.unit.wiring.state({ id: " sidebar", kind: "sidebar" }, false, "sidebar");
  private menuButton = () =>
    h("SidePanelButton", { onPress: new Code(`() => set${upper(this.menuState())}(true)`, true, "() => void") });

  private box(node: Box, place: Props, site: Site): Element {
    const children = this.children(node, site);
    const label = "label" in node ? said(node.label) : undefined;
    const notes = { noun: nounOf(node), topic: label };
    if (node.kind === "grid") {
      const columns = node.columns ?? Math.min(node.children.length, 3);
      const minWidth = isWeek(node) ? undefined : Math.round(Math.max(0, ...node.children.map(needOf)));
      const grid = h(
        "Grid",
        { columns, minWidth, gap: steps(isWeek(node) ? 2 : gapOf(node)), ...place },
        children,
      ).noting(notes);
      return (this.inForm(this.formIn(node), [grid])[0] as Element) ?? grid;
    }
    const isSheet = node.id === this.sheet?.id;
    const tag = node.kind === "sidebar" && !isSheet ? "Stack" : (TAGS[node.kind] ?? "Stack");
    const [gap, padding] = USUAL[tag] ?? [];
    const mode = isLine(node) ? modeOf(node, this.roomIn(node, site)) : undefined;
    const align = isLine(node) ? (alignOf(node) ?? "stretch") : node.align;
    const ownPadding = site.parent && isWeek(site.parent) ? 4 : Math.min(paddingOf(node), 32);
    const props = {
      ...(isSheet && openProps(this.menuState())),
      gap: gapOf(node) !== gap && steps(gapOf(node)),
      padding: ownPadding !== padding && steps(ownPadding),
      align: align !== (isLine(node) ? "center" : "stretch") && align,
      justify: node.justify,
      wrap: mode === "wrap" || mode === "columns",
      scroll: mode === "scroll",
      background: node.background,
      border: node.border && (tag === "Row" || tag === "Stack"),
      ...place,
    };
    const description = node.kind === "card" ? said(node.description) : undefined;
    const head = [
      node.id === this.bar?.id && this.menuButton(),
      !!label &&
        h("Heading", { level: 2, size: node.kind === "section" ? "lg" : "md" }, label).noting({ key: "title" }),
      !!description && h("Paragraph", { size: "sm", muted: true }, description).noting({ key: "description" }),
    ];
    const element = h(tag, props, head, children).noting(notes);
    return isSheet && !this.bar ? h("", {}, this.menuButton(), element) : element;
  }

  private panes(node: NodeOf<"tabs" | "accordion">, place: Props, site: Site): Element {
    const inner = { room: this.roomIn(node, site) };
    const panes = node.children.map(
      (child): NodeOf<"pane"> =>
        child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] },
    );
    const labelOf = (pane: NodeOf<"pane">) => said(pane.label) ?? "Details";
    const element =
      node.kind === "tabs"
        ? h(
            "Tabs",
            { labels: panes.map(labelOf), initial: node.active || undefined, ...place },
            panes.map((pane) =>
              h("Stack", { gap: steps(gapOf(pane)) }, this.children(pane, inner)).noting({
                standsAlone: true,
                topic: labelOf(pane),
              }),
            ),
          )
        : h(
            "Stack",
            { gap: 0, ...place },
            panes.map((pane) => h("Fold", { title: labelOf(pane), startsOpen: pane.open }, this.children(pane, inner))),
          );
    return this.inForm(this.formIn(node), [element])[0] as Element;
  }
}

export const draw = (unit: Unit<Site>) => new Screen(unit).root();
