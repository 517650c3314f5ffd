// A page or a layout as the kit's elements. What a control does is in its data attributes, which the app's script reads.
import {
  type Action,
  actionsIn,
  allNodes,
  type Box,
  type Entry,
  type Form,
  formsByButton,
  isBox,
  isField,
  isOverlay,
  type Json,
  labelOf,
  Names,
  type Node,
  type NodeOf,
  slug,
  walk,
} from "@core/screen";
import { Sheet } from "../a2ui/sheet.ts";
import { iconFor } from "../adia/icons.ts";
import { writeField } from "../adia/write-fields.ts";
import { columnsOf, flexOf, flowOf, wrapsOnPhones } from "../adia/write-layout.ts";
import { writeLeaf } from "../adia/write-leaves.ts";
import { Wiring } from "../adia/write-wiring.ts";
import { type Child, Element, h, type Props } from "../code/jsx.ts";
import { nameOf, spokenName, stretchesOf } from "../code/labels.ts";
import { alignOf, gapOf, isLine, isShell } from "../code/measure.ts";
import { camelName } from "../code/names.ts";
import { said } from "../code/tidy.ts";
import { innermostForms } from "../code/wiring.ts";
import type { Losses } from "../shared/losses.ts";
import { elementOf } from "./markup.ts";
import type { Styles } from "./styles.ts";

export interface App {
  losses: Losses;
  styles: Styles;
  /** By page id, its address after the "#". */
  paths: Map<string, string>;
  events: Set<string>;
}

const LANDMARKS: Partial<Record<Node["kind"], string>> = {
  header: "header",
  footer: "footer",
  main: "main",
  sidebar: "aside",
  section: "section",
};
const isControl = (node: Node) =>
  isField(node) || /^(button|link|nav|tabs|table)$/.test(node.kind) || actionsIn(node).length > 0;
const withClass = (element: Element, ...names: (string | false | undefined)[]) =>
  element.with({ class: [element.props.class, ...names].filter(Boolean).join(" ") || undefined });

export class Fragment {
  /** By id, the properties that the fragment's script must set. */
  readonly properties = new Map<string, Json>();
  private readonly sheet: Sheet;
  private readonly wiring: Wiring;
  private readonly forms: Form[];
  private readonly formOf: Map<string, Form>;
  private readonly ids = new Map<unknown, string>();
  private readonly names = new Names();
  private readonly around = new Map<string, Node | undefined>();
  private readonly openers = new Map<string, Node[]>();
  private readonly sidebar: Node | undefined;

  constructor(
    private readonly nodes: Node[],
    private readonly app: App,
    /** It keeps a layout's ids apart from its pages'. */
    private readonly prefix = "",
  ) {
    walk(nodes, (node, parent) => {
      // The Adia writer would give a source's own components back whole.
      node.foreign = node.foreign?.format === "adia" ? undefined : node.foreign;
      this.around.set(node.id, isOverlay(node) ? node : parent && this.around.get(parent.id));
      for (const action of actionsIn(node))
        if ("target" in action && action.target)
          this.openers.set(action.target, [...(this.openers.get(action.target) ?? []), node]);
    });
    this.sheet = new Sheet("adia", { id: "page", children: nodes }, nodes, app.losses);
    this.wiring = new Wiring(this.sheet);
    this.forms = innermostForms(nodes, app.losses);
    this.formOf = formsByButton(this.forms);
    this.sidebar = allNodes(nodes.filter(isShell)).find((node) => node.kind === "sidebar" && node.side !== "right");
  }

  draw = (): Child[] => this.inForm(undefined, this.all(this.nodes));

  private idOf(owner: unknown, words: string): string {
    const id =
      this.ids.get(owner) ??
      this.names.take(this.prefix + (/^[a-z][a-z\d-]*$/.test(slug(words)) ? slug(words) : "part"));
    this.ids.set(owner, id);
    return id;
  }

  private targetId = (id: string) => this.idOf(id, id);
  private formId = (form: Form) => this.idOf(form, `${nameOf(form.buttons[0] as Node)} form`);

  private hrefOf(actions: Action[] = []): string | undefined {
    const [only] = actions;
    if (actions.length !== 1) return undefined;
    return only?.do === "navigate"
      ? `#${this.app.paths.get(only.page)}`
      : only?.do === "link"
        ? said(only.url)
        : undefined;
  }

  private does(node: Node, actions: Action[] = []): Props {
    const props: Props = {};
    const send = (name: string, payload?: Json) => {
      this.app.events.add(name);
      Object.assign(props, { "data-action": name, "data-payload": payload && JSON.stringify(payload) });
    };
    for (const action of actions) {
      if (action.do === "navigate" || action.do === "link") props["data-href"] = this.hrefOf([action]);
      else if (action.do === "back") props["data-back"] = true;
      else if (action.do === "event") send(action.name, action.payload);
      else if (action.do === "submit") {
        const form = this.formOf.get(node.id);
        const confirms = !!form?.confirms.includes(node);
        props["data-form"] = form && this.formId(form);
        if (action.event || confirms || !form?.confirms.length)
          send(
            action.event ?? camelName(said(labelOf((confirms && form?.buttons[0]) || node)), "submit"),
            form ? undefined : action.payload,
          );
      } else if (action.do === "open" || action.do === "close" || action.do === "toggle") {
        const target = action.target ?? this.around.get(node.id)?.id;
        if (target && this.sheet.nodes.has(target)) props[`data-${action.do}`] = this.targetId(target);
        else this.app.losses.add("target", node, `There is nothing for a control to ${action.do}, so it does not.`);
      }
    }
    return props;
  }

  private link(node: Node, actions: Action[] | undefined, ...content: (Child | undefined)[]): Element {
    const href = this.hrefOf(actions);
    return h("a", href ? { href } : { href: "#", ...this.does(node, actions) }, content);
  }

  private icon(name: string | undefined, node: Node): Element | undefined {
    const found = iconFor(name, node, this.app.losses);
    return found ? h("icon-ui", { name: found }) : undefined;
  }

  /** The one button under which a menu or a popover opens. */
  private anchorOf(node?: Node): Node | undefined {
    const [only, ...others] =
      (node && (node.kind === "menu" || node.kind === "popover") && this.openers.get(node.id)) || [];
    return others.length === 0 && only?.kind === "button" && only.actions?.length === 1 ? only : undefined;
  }

  private all(nodes: Node[], parent?: Box): Child[] {
    return nodes.flatMap((node) => {
      if (this.anchorOf(node)) return [];
      const inRow = !!parent && isLine(parent) && !isShell(parent);
      const flex = inRow ? (parent.scroll ? "none" : flexOf(node, false)) : undefined;
      const openers = this.openers.get(node.id) ?? [];
      const isOpened = openers.some((each) =>
        actionsIn(each).some((action) => action.do === "open" && action.target === node.id),
      );
      const isHidden = node.kind !== "dialog" && (isOverlay(node) ? openers.length > 0 && !node.open : isOpened);
      const id =
        openers.length > 0 || node.kind === "dialog" || node.kind === "toast" ? this.targetId(node.id) : undefined;
      if (id) this.ids.set(node, id);
      const element = withClass(this.clickable(node, parent), this.app.styles.classOf(node, flex, parent));
      return element.with({ id: id ?? element.props.id, hidden: isHidden });
    });
  }

  private clickable(node: Node, parent?: Box): Element {
    const element = this.element(node, parent);
    if (!node.actions || node.kind === "button" || node.kind === "link") return element;
    if (isField(node)) {
      this.app.losses.add("action", node, "A field's own action is left out: read its value when its form is sent.");
      return element;
    }
    const link = this.link(node, node.actions).with({
      role: this.hrefOf(node.actions) ? undefined : "button",
      "aria-label": nameOf(node),
    });
    const holdsControls = isBox(node) && allNodes(node.children).some(isControl);
    if (holdsControls) return h("div", { class: "covered" }, link, element);
    return link.with({ class: "plain", "aria-label": isBox(node) ? undefined : nameOf(node) }, [element]);
  }

  private fromKit(node: Node, parent: Box | undefined): Element {
    const title = parent && "label" in parent ? said(parent.label) : undefined;
    const leaf = node as Parameters<typeof writeLeaf>[0];
    const [id = ""] = isField(node)
      ? writeField(node, this.sheet, this.wiring)
      : [writeLeaf(leaf, this.sheet, this.wiring, title)];
    return elementOf(this.sheet.surface, id, (properties) => {
      const own = this.idOf(node, `${title ?? ""} ${node.kind}`);
      this.properties.set(own, properties);
      return own;
    });
  }

  private entries(entries: Entry[], node: Node, tag: string): Element {
    const items = entries.map((entry) => {
      const content = [this.icon(entry.icon, node), said(entry.label)];
      const isLink = !entry.disabled && (entry.actions || (node.kind === "nav" && !entry.entries));
      const words = isLink
        ? this.link(node, entry.actions, ...content).with({ "aria-current": entry.current && "page" })
        : h("span", {}, content);
      return h(
        "li",
        {},
        isLink || entry.icon || entry.entries ? words : said(entry.label),
        entry.entries && this.entries(entry.entries, node, tag),
      );
    });
    return h(tag, {}, items);
  }

  private element(node: Node, parent?: Box): Element {
    switch (node.kind) {
      case "slot":
      case "foreign":
        return h("template", { "data-page": true });
      case "heading":
        return h(`h${node.level}`, { class: node.size && `size-${node.size}` }, said(node.text));
      case "text": {
        if (node.code) return h("pre", {}, said(node.text));
        const parts = stretchesOf(said(node.text) ?? "", node.links).map((part) =>
          typeof part === "string" ? part : this.link(node, part.actions, part.text),
        );
        return withClass(
          h("p", {}, parts),
          node.size && node.size !== "md" && `size-${node.size}`,
          node.muted && "muted",
          node.bold && "strong",
        );
      }
      case "link":
        return this.link(node, node.actions, this.icon(node.icon, node), nameOf(node));
      case "button": {
        const sends = this.formOf.get(node.id)?.buttons[0] === node;
        const button = this.fromKit(node, parent).with({
          type: sends && "submit",
          "aria-label": spokenName(node),
        });
        const [first] = node.actions ?? [];
        const target = first && "target" in first ? this.sheet.nodes.get(first.target ?? "") : undefined;
        if (!target || this.anchorOf(target) !== node) return button.with(this.does(node, node.actions));
        const trigger = button.with({ slot: "trigger" });
        if (target.kind === "menu") return h("menu-ui", {}, trigger, this.menuItems(target.entries, target));
        return h("popover-ui", {}, trigger, this.column(target as Box).with({ slot: "content" }));
      }
      case "nav":
        return h(
          "nav",
          {
            class: node.vertical
              ? "nav-column"
              : parent?.kind === "footer" && node.entries.every(({ icon }) => icon)
                ? "nav-tabs"
                : "nav-row",
            "aria-label": said(node.aria),
          },
          this.entries(node.entries, node, "ul"),
        );
      case "breadcrumb":
        return h(
          "breadcrumb-ui",
          {},
          node.entries.map(({ label, actions }) =>
            actions ? this.link(node, actions, said(label)) : h("span", {}, said(label)),
          ),
        );
      case "menu":
        return h(
          "nav",
          { class: "nav-column panel", "aria-label": said(node.aria) ?? "Menu" },
          this.entries(node.entries, { ...node, kind: "nav" }, "ul"),
        );
      case "list":
        return withClass(
          this.entries(node.entries, node, /^(numbers|steps|timeline)$/.test(node.style ?? "") ? "ol" : "ul"),
          (node.style === "plain" || node.entries.some(({ icon }) => icon)) && "unmarked",
        );
      case "placeholder":
        return h("div", { class: "placeholder" }, said(node.label));
      case "image":
        return said(node.src)
          ? this.fromKit(node, parent)
          : h(
              "div",
              { class: "placeholder", role: "img", "aria-label": said(node.alt) ?? "Picture" },
              h("icon-ui", { name: "image" }),
            );
      case "toast":
        return h("alert-ui", { class: "toast", role: "status", text: said(node.text), closable: true });
      case "stat": {
        const stat = this.fromKit({ ...node, hint: undefined }, parent);
        return said(node.hint)
          ? h("col-ui", { gap: 1 }, stat, h("p", { class: "size-xs muted" }, said(node.hint)))
          : stat;
      }
      case "chart":
        // With no data, its label only says what will stand there, such as "Bar chart".
        return this.fromKit(node.series.length > 0 ? node : { ...node, label: undefined }, parent);
      case "spinner":
        return this.fromKit(node, parent).with({ "aria-label": said(node.label) ?? "Loading" });
      case "table":
        return h("div", { class: "scrolls", tabindex: 0 }, this.fromKit(node, parent));
      default:
        if (isBox(node)) return this.box(node);
        return this.fromKit(node, parent).with({
          "data-label":
            /^(input|textarea|select)$/.test(node.kind) && !labelOf({ ...node, aria: undefined }) && nameOf(node),
        });
    }
  }

  private menuItems(entries: Entry[], node: Node): Element[] {
    return entries.flatMap((entry) => [
      ...(entry.divided ? [h("menu-divider-ui")] : []),
      h("menu-item-ui", {
        text: said(entry.label),
        icon: iconFor(entry.icon, node, this.app.losses),
        variant: entry.danger && "danger",
        disabled: entry.disabled || !!entry.entries,
        ...this.does(node, entry.actions),
      }),
      ...this.menuItems(entry.entries ?? [], node),
    ]);
  }

  private inForm(holder: Node | undefined, children: Child[]): Child[] {
    const form = this.forms.find((each) => each.holder?.id === holder?.id);
    return form ? [h("form", { id: this.formId(form) }, children)] : children;
  }

  /** A box's children in the kit's row, column or grid. */
  private column(node: Box, ...first: (Child | false | undefined)[]): Element {
    const children = [...first, ...this.all(node.children, node)];
    const flow = flowOf(node, gapOf(node)) as Props;
    let box = h("col-ui", flow, children);
    if (node.kind === "grid") {
      const { columns, minColumnWidth } = columnsOf(node) as Props;
      box = h("grid-ui", { gap: flow.gap, columns, "min-column-width": minColumnWidth }, children);
    } else if (isLine(node)) {
      const wrap =
        !node.scroll && node.kind !== "header" && ((node.kind === "row" && node.wrap) || wrapsOnPhones(node.children));
      const holdsSearch = node.children.some((child) => child.kind === "input" && !child.label);
      box = h(
        "row-ui",
        {
          ...flow,
          align: alignOf(node) ?? "stretch",
          wrap: (wrap && !holdsSearch) || (node.kind === "header" && node.children.some(({ kind }) => kind === "nav")),
          class: node.scroll && "scrolls",
          tabindex: node.scroll ? 0 : undefined,
        },
        children,
      );
    }
    return this.inForm(node, [box])[0] as Element;
  }

  private box(node: Box): Element {
    const label = "label" in node ? said(node.label) : undefined;
    const opener = h("button-ui", {
      class: "sidebar-button",
      icon: "list",
      variant: "ghost",
      "aria-label": "Open menu",
      "data-toggle": `${this.prefix}side-panel`,
    });
    const bar = this.sidebar && this.nodes.find(({ kind }) => kind === "header");
    if (isShell(node))
      return h(
        "div",
        { class: "shell" },
        !bar && node.children.some((each) => each === this.sidebar) && opener,
        this.inForm(node, this.all(node.children, node)),
      );
    switch (node.kind) {
      case "card": {
        const description = said(node.description);
        const head = [
          label && h("h2", { slot: "heading" }, label),
          description && h("text-ui", { slot: "description", color: "subtle" }, description),
        ].filter((each) => each instanceof Element);
        return h(
          "card-ui",
          { variant: "outlined" },
          head.length > 0 && h("header", {}, head),
          h("section", {}, this.column(node)),
        );
      }
      case "dialog":
        return h(
          node.side ? "drawer-ui" : "modal-ui",
          { text: label, side: node.side, "data-starts-open": node.open },
          h("section", {}, this.column(node)),
        );
      case "tabs":
      case "accordion": {
        const values = new Names();
        const panes = node.children.map((child) => {
          const pane: NodeOf<"pane"> =
            child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] };
          const text = said(pane.label) ?? "Details";
          if (node.kind === "accordion") return h("accordion-item-ui", { text, open: pane.open }, this.column(pane));
          return h(
            "tab-ui",
            { text, value: values.take(slug(text) || "tab"), disabled: pane.disabled },
            this.column(pane),
          );
        });
        return this.inForm(node, [
          h(`${node.kind}-ui`, { value: node.kind === "tabs" && panes[node.active ?? 0]?.props.value }, panes),
        ])[0] as Element;
      }
      case "tooltip":
        return h(
          "tooltip-ui",
          { text: label },
          node.children.length > 0 ? this.all(node.children) : h("icon-ui", { name: "info" }),
        );
      default: {
        const body = this.column(node, node === bar && opener, !!label && h("h2", { class: "size-lg" }, label));
        const tag = LANDMARKS[node.kind];
        if (!tag) return withClass(body, node.kind === "popover" && "panel");
        return h(
          tag,
          {
            "aria-label": said(node.aria),
            class: /header|footer/.test(tag) && "bar",
            ...(node === this.sidebar && { id: `${this.prefix}side-panel`, popover: true }),
          },
          body,
        );
      }
    }
  }
}
