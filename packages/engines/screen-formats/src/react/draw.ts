// A page or a layout as JSX: its boxes, its forms, and what is clicked.
import { actionsIn, allNodes, type Box, type Form, isBox, isField, type Node, type NodeOf } from "@core/screen";
import { SLOT, type Unit } from "../code/app.ts";
import { nounOf } from "../code/displays.ts";
import { field } from "../code/fields.ts";
import { type Child, Code, Element, h } from "../code/jsx.ts";
import { nameOf } from "../code/labels.ts";
import { fills, isLine, isShell, PHONE_WIDTH, paddingOf, roomOf, SIDEBAR_WIDTH, sharesOf } from "../code/measure.ts";
import { camelName, fileName, identifiers, upper } from "../code/names.ts";
import { holds, said } from "../code/tidy.ts";
import { openProps } from "../code/wiring.ts";
import {
  BACKGROUNDS,
  classes,
  flowClasses,
  placeClasses,
  type Site,
  scrollsSideways,
  step,
  surfaceClasses,
} from "./classes.ts";
import { type Drawing, iconElement, mutedIn, wordsFor } from "./drawing.ts";
import { leaf } from "./leaves.ts";
import { anchored, anchorOf, dialog, panel, toast } from "./overlays.ts";

const PHONE_PAGE = 448;
const TAGS: Partial<Record<Node["kind"], string>> = {
  header: "header",
  footer: "footer",
  main: "main",
  section: "section",
  sidebar: "aside",
  card: "Card",
};
const isControl = (node: Node) =>
  isField(node) ||
  /^(button|link|nav|tabs|accordion|menu|breadcrumb|table|pagination)$/.test(node.kind) ||
  actionsIn(node).length > 0;
const column = (children: Node[], gap: number): Box => ({ id: "", kind: "stack", gap, children });

class Page {
  readonly drawing: Drawing;
  /** The sidebar that becomes a sheet on a phone, and the header that has its button. */
  private readonly sheet: Node | undefined;
  private readonly bar: Node | undefined;

  constructor(
    private readonly unit: Unit<Site>,
    isBaseUi: boolean,
  ) {
    this.drawing = { ...unit, isBaseUi, all: (nodes, site) => nodes.flatMap((node) => this.node(node, site) ?? []) };
    const all = allNodes(unit.nodes.filter(({ kind }) => kind !== "dialog"));
    this.sheet = all
      .flatMap((node) => (node.kind === "row" && node.children.length > 1 ? node.children : []))
      .find((node) => node.kind === "sidebar" && node.side !== "right");
    this.bar = this.sheet && unit.nodes.find(({ kind }) => kind === "header");
  }

  root(): Element[] {
    const { nodes, frame, slot, wiring } = this.unit;
    const form = wiring.forms.find(({ holder }) => !holder);
    if (slot) return this.inForm(form, column(nodes, 16), slot, true) as Element[];
    const site: Site = {
      room: PHONE_WIDTH,
      parentRoom: PHONE_WIDTH,
      beside: 0,
      share: 1,
      most: frame.isPhone ? PHONE_PAGE : Infinity,
      level: 2,
      isTinted: frame.background === "primary",
      isOnPrimary: frame.background === "primary",
    };
    const background =
      frame.background && (frame.background === "primary" ? BACKGROUNDS.primary : `bg-${frame.background}/50`);
    const look = classes(
      "flex min-h-svh flex-col wrap-break-word",
      frame.isPhone && "mx-auto max-w-md sm:border-x",
      background,
    );
    const placed = nodes.map((node) =>
      frame.centered && node.kind === "main"
        ? { ...node, align: node.align ?? "center", justify: node.justify ?? "center" }
        : node,
    );
    const children = this.inForm(form, column(placed, 0), site, true);
    const [only] = children;
    // A page that is all main needs nothing around it.
    if (
      children.length === 1 &&
      only instanceof Element &&
      only.tag === "main" &&
      !only.notes.when &&
      !only.notes.component
    )
      return [only.with({ className: classes(look, String(only.props.className).replace(/(min-w-0|flex-1) /g, "")) })];
    return [h("div", { className: look }, children)];
  }

  private node(node: Node, outer: Site): Child | undefined {
    const { wiring } = this.unit;
    if (node.kind === "foreign" || anchorOf(node, this.drawing)) return undefined;
    if (node.kind === "slot") {
      this.unit.slot = outer;
      return SLOT;
    }
    const site = outer.parent ? { ...outer, room: roomOf(node, outer.parent, outer.parentRoom) } : outer;
    const element = this.clickable(node, site);
    const isShown = /^(dialog|toast)$/.test(node.kind) || wiring.controlsOf(node).length === 0;
    return element.noting({ component: node.component, ...(!isShown && { when: wiring.stateOf(node) }) });
  }

  private clickable(node: Node, site: Site): Element {
    const { wiring } = this.unit;
    const place = classes(
      node.kind !== "sidebar" && placeClasses(node, site),
      site.isCovered && isControl(node) && "relative",
    );
    if (!node.actions || isField(node) || node.kind === "link") return this.element(node, place, site);
    const target =
      "target" in (node.actions[0] ?? {}) ? wiring.node(Reflect.get(node.actions[0] ?? {}, "target")) : undefined;
    const isSilent = !isBox(node)
      ? /^(icon|avatar|image)$/.test(node.kind)
      : !holds([node], "text", "heading", "stat", "badge");
    const label = isSilent ? nameOf(node) : said(node.aria);
    if ((target?.kind === "menu" || target?.kind === "popover") && anchorOf(target, this.drawing)) {
      const plain = { ...node, actions: undefined };
      const trigger =
        node.kind === "button"
          ? this.element(plain, place, site)
          : h(
              "button",
              { type: "button", "aria-label": label, className: place },
              this.element(plain, undefined, site),
            );
      return anchored(
        target,
        trigger,
        target.kind === "popover" ? this.body(target, this.floating(site)) : [],
        this.drawing,
      );
    }
    if (node.kind === "button") return this.element(node, place, site);
    const href = wiring.destination(node.actions);
    const [tag, does] = href ? ["Link", { href }] : ["button", { type: "button", onClick: wiring.handler(node) }];
    if (
      isBox(node)
        ? allNodes(node.children).some(isControl) || /^(tabs|accordion|dialog)$/.test(node.kind)
        : isControl({ ...node, actions: undefined })
    ) {
      const cover = h(tag, { ...does, "aria-label": nameOf(node), className: "absolute inset-0" });
      const box = this.element(node, classes(place, "relative"), { ...site, isCovered: true });
      return /^(div|Card|section)$/.test(box.tag)
        ? box.with({}, [cover, ...box.children])
        : h("div", { className: "relative" }, cover, box);
    }
    const text = tag === "button" && !isSilent && "text-left";
    if (node.kind === "row" || node.kind === "stack") {
      const box = this.element(node, classes(place, text), site);
      return new Element(tag, {}, box.children, box.notes).with({ ...does, "aria-label": label, ...box.props });
    }
    const inner = this.element(
      node,
      node.kind === "card"
        ? "h-full transition-shadow hover:shadow-md"
        : node.kind === "image" && node.height
          ? "h-full"
          : undefined,
      site,
    );
    return h(tag, { ...does, "aria-label": label, className: classes(place, text) }, inner).noting({
      noun: inner.notes.noun,
    });
  }

  private element(node: Node, place: string | undefined, site: Site): Element {
    const { drawing } = this;
    if (isField(node))
      return field(node, { className: place }, site.parent?.kind === "row", drawing, wordsFor(node, drawing).icon);
    switch (node.kind) {
      case "slot":
      case "foreign":
        return h("");
      case "toast":
        return toast(node, drawing);
      case "dialog":
        return dialog(
          node,
          this.inForm(
            this.formIn(node),
            { ...column(node.children, node.gap ?? 16), align: node.align },
            this.floating(site),
            !node.align,
          ),
          drawing,
        );
      case "popover":
        return panel(node, this.body(node, this.floating(site)), place, site, drawing);
      case "menu": {
        if (node.open || drawing.wiring.controlsOf(node).length > 0) return panel(node, [], place, site, drawing);
        const more = h(
          "Button",
          { variant: "ghost", size: "icon", "aria-label": said(node.aria) ?? "More", className: place },
          iconElement("ellipsis", node, drawing),
        );
        return anchored(node, more, [], drawing);
      }
      case "tooltip":
        return h(
          "Hint",
          { label: said(node.label) ?? "", className: place },
          node.children.length > 0
            ? drawing.all(node.children, { ...site, parent: { id: "", kind: "row", children: node.children } })
            : iconElement("info", node, drawing, { className: "size-4" }),
        );
      case "tabs":
      case "accordion":
        return this.panes(node, place, site);
      default:
        return isBox(node)
          ? this.box(node, place, site)
          : leaf(node, classes(place, surfaceClasses(node, site)), site, drawing);
    }
  }

  private floating = (site: Site): Site => ({
    room: 300,
    parentRoom: 300,
    beside: 0,
    share: 1,
    most: 460,
    level: site.level + 1,
  });
  private formIn = (node: Node) => this.unit.wiring.forms.find(({ holder }) => holder?.id === node.id);

  private body(node: NodeOf<"popover">, site: Site): Child[] {
    const title = said(node.label) ? [h("p", { className: "font-medium" }, said(node.label))] : [];
    return [...title, ...this.inForm(this.formIn(node), column(node.children, 8), site, true)];
  }

  private children(node: Box, site: Site): Child[] {
    return this.drawing.all(node.children, { ...site, parent: node, parentRoom: site.room });
  }

  /** The children of a box that cannot be the form itself. With no form and `isBare`, nothing is put around them. */
  private inForm(form: Form | undefined, node: Box, site: Site, isBare: boolean): Child[] {
    if (!form && isBare) return this.children(node, site);
    const children = this.children(node, { ...site, inForm: site.inForm || !!form });
    const fillsParent =
      node.kind === "main" || node.kind === "header" || node.kind === "footer" || holds(node.children, "main");
    return [
      h(
        form ? "form" : "div",
        {
          ...(form && this.formProps(form)),
          className: classes(flowClasses(node, site), fillsParent && "flex-1", node.align && "w-full"),
        },
        children,
      ),
    ];
  }

  private formProps(form: Form) {
    const { wiring } = this.unit;
    const button = form.buttons[0]?.kind === "button" ? form.buttons[0] : undefined;
    const steps = [
      "event.preventDefault()",
      ...(button ? wiring.steps(button, button.actions, "new FormData(event.currentTarget)") : []),
    ];
    const isReferred = !button || form.buttons.length > 1 || form.confirms.length > 0;
    return {
      ref: isReferred && new Code(wiring.formName(form), true),
      onSubmit: new Code(`(event) => {\n${steps.join(";\n")};\n}`, true),
    };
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
      level: Math.min(6, site.level + ("label" in node && said(node.label) && node.kind !== "pane" ? 1 : 0)),
    };
  }

  private box(node: Box, place: string | undefined, outer: Site): Element {
    const site = this.inside(node, outer);
    const form = this.formIn(node);
    const label = "label" in node ? said(node.label) : undefined;
    const description = node.kind === "card" ? said(node.description) : undefined;
    const head = [
      label &&
        h(
          `h${outer.level}`,
          { className: classes(node.kind === "section" && "text-lg", "font-semibold") },
          label,
        ).noting({ key: "title" }),
      description &&
        h("p", { className: classes("text-sm", mutedIn(site)) }, description).noting({ key: "description" }),
    ].filter((each) => each instanceof Element);
    const [only] = node.children;
    // Radios side by side are one field, which needs no row.
    if (node.kind === "row" && only?.kind === "radio" && node.children.length === 1 && !form && !node.actions)
      return field(only, { className: place }, true, this.drawing, () => undefined);
    const tag = TAGS[node.kind] ?? (form ? "form" : "div");
    const isForm = tag === "form";
    const children = isForm ? this.children(node, { ...site, inForm: true }) : this.inForm(form, node, site, true);
    const scrolls = (node.scroll && !!node.height && !isLine(node)) || scrollsSideways(node, site);
    const flow = flowClasses(node, site).map((each) => (tag === "Card" && each === "flex flex-col" ? undefined : each));
    const look = classes(
      flow,
      tag === "Card" && node.gap === 0 && "gap-0",
      surfaceClasses(node, outer),
      scrolls && !isLine(node) && "overflow-y-auto *:shrink-0",
      this.edgeOf(node),
      place,
    );
    const props = {
      ...(isForm && form && this.formProps(form)),
      "aria-label": tag === "div" || tag === "Card" ? undefined : said(node.aria),
      tabIndex: scrolls ? 0 : undefined,
      className: look,
    };
    if (node.id === this.sheet?.id)
      return this.sidebar(node, classes(look, typeof node.width === "number" && `md:w-${step(node.width)}`), children);
    const menu = node.id === this.bar?.id && this.menuButton("-ml-2 md:hidden");
    // The button must not take the place of the first child in `justify-between`.
    const [first] = children;
    if (menu && first instanceof Element && node.justify === "between")
      children[0] = first.with({ className: classes(said(first.props.className), "max-md:mr-auto") });
    return h(tag, props, menu, head, children).noting({ noun: nounOf(node), topic: label, standsAlone: !!form });
  }

  private edgeOf(node: Box): string | false {
    const hasRule = node.border !== false;
    const isTop = this.unit.nodes.some(({ id }) => id === node.id);
    if (node.kind === "header") return hasRule && "border-b";
    if (node.kind === "footer")
      return (
        classes(
          hasRule && "border-t",
          "mt-auto",
          isTop &&
            this.unit.frame.isPhone &&
            ["sticky bottom-0", !node.background && "bg-background"].filter(Boolean).join(" "),
        ) ?? false
      );
    if (node.kind !== "sidebar" || node.id === this.sheet?.id) return false;
    const from = allNodes(this.unit.nodes).some((row) => isShell(row) && isBox(row) && row.children.length > 2)
      ? "lg"
      : "md";
    const width = `shrink-0 ${from}:w-${step(typeof node.width === "number" ? node.width : SIDEBAR_WIDTH)}`;
    return node.side === "right"
      ? `order-last ${width} border-t ${from}:border-t-0 ${from}:border-l`
      : `${width} border-b ${from}:border-r ${from}:border-b-0`;
  }

  private menuState = () => this.unit.wiring.state({ id: " sidebar", kind: "sidebar" }, false, "sidebar");
  private menuButton = (className: string) =>
    h("SidePanelButton", {
      className,
      onClick: new Code(`() => set${upper(this.menuState())}(true)`, true, "() => void"),
    });

  private sidebar(node: Box, className: string | undefined, children: Child[]): Element {
    const side = h("SidePanel", { ...openProps(this.menuState()), "aria-label": said(node.aria), className }, children);
    return this.bar ? side : h("", {}, this.menuButton("m-2 md:hidden"), side);
  }

  private panes(node: NodeOf<"tabs" | "accordion">, place: string | undefined, outer: Site): Element {
    const form = this.formIn(node);
    const site = { ...this.inside(node, outer), inForm: outer.inForm || !!form };
    const values = identifiers();
    const panes = node.children.map((child) => {
      const pane: NodeOf<"pane"> =
        child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] };
      const label = said(pane.label) ?? "Details";
      const inner = this.inside(pane, site);
      const content = {
        value: fileName(values.take(camelName(label, "tab"))),
        body: this.inForm(this.formIn(pane), pane, inner, true),
        look: classes(flowClasses(pane, inner), surfaceClasses(pane, site)),
      };
      return {
        pane,
        label,
        title: [iconElement(pane.icon, node, this.drawing, { className: "size-4" }), label],
        ...content,
      };
    });
    let element: Element;
    if (node.kind === "tabs") {
      const triggers = panes.map(({ pane, value, title }) =>
        h("TabsTrigger", { value, disabled: pane.disabled }, title).noting({ standsAlone: true }),
      );
      const contents = panes.map(({ value, body, look, label }) =>
        h(
          "TabsContent",
          { value, className: body.length > 0 && classes(look, "data-[state=inactive]:hidden") },
          body,
        ).noting({ standsAlone: true, topic: label }),
      );
      const isLong = panes.reduce((total, { label }) => total + label.length * 8 + 36, 0) > site.room;
      const list = h(
        "TabsList",
        { className: isLong && "max-w-full justify-start overflow-x-auto overflow-y-hidden" },
        triggers,
      );
      element = h(
        "Tabs",
        { defaultValue: (panes[node.active ?? 0] ?? panes[0])?.value, className: classes("gap-4", place) },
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
          ...(this.drawing.isBaseUi ? { multiple: true } : { type: "multiple" }),
          defaultValue: open.length > 0 && open,
          className: place,
        },
        items,
      );
    }
    return form ? h("form", this.formProps(form), element) : element;
  }
}

export const draw = (unit: Unit<Site>, isBaseUi: boolean) => new Page(unit, isBaseUi).root();
