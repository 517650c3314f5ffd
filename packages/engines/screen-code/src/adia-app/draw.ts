// A page or a layout as the kit's elements. Its data attributes name what its script gives.
import { allNodes, type Box, type Entry, has, isBox, isField, Names, type Node, type NodeOf, slug } from "@core/screen";
import { columnsOf, flexOf, flowOf, iconFor, wrapsOnPhones } from "@core/screen-formats/adia/looks";
import { listOf } from "../jsx/code.ts";
import { type Child, type Element, h, type Props, withFirstWords } from "../jsx/tree.ts";
import { extrasOf } from "../plan/extras.ts";
import { leaveOut, leaveOutScroll } from "../plan/held.ts";
import { nameOf, spokenName, stretchesOf } from "../plan/labels.ts";
import { alignOf, gapOf, isControl, isLine, isShell } from "../plan/measure.ts";
import { notesOf, plain } from "../plan/notes.ts";
import { badge, chart, notice, progress, SIZES, stat, table } from "./displays.ts";
import { field } from "./fields.ts";
import type { Script } from "./script.ts";
import { type Styles, scrollsDown } from "./styles.ts";

const LANDMARKS: Partial<Record<Node["kind"], string>> = {
  header: "header",
  footer: "footer",
  main: "main",
  sidebar: "aside",
  section: "section",
};
/** By kind, what the kit has no attribute or value for. */
const LACKING: Partial<Record<Node["kind"], string>> = {
  header: "border=false",
  footer: "border=false",
  icon: "size=xs|2xl|3xl",
  avatar: "size=xs|xl|2xl|3xl",
  list: "style=timeline",
};
/** These are drawn with a role, so a screen reader says their name. Any other is named as a group. */
const ROLED = /^(h\d|a|ul|ol|nav|form|(divider|spinner)-ui)$/;
/** These write their own `aria-label`. */
const SELF_NAMING = /^(alert|avatar|badge|breadcrumb|modal|drawer)-ui$/;
const withClass = (element: Element, ...names: (string | false | undefined)[]) =>
  element.with({ class: [element.props.class, ...names].filter(Boolean).join(" ") || undefined });
const onlyIf = (condition: string | undefined, children: Child[]): Child[] =>
  condition ? [h("template", { "data-if": condition }, children)] : children;

export class Fragment {
  private readonly sidebar: Node | undefined;

  constructor(
    private readonly script: Script,
    private readonly styles: Styles,
  ) {
    this.sidebar = allNodes(script.unit.nodes.filter(isShell)).find(
      (node) => node.kind === "sidebar" && node.side !== "right",
    );
  }

  draw = (): Child[] =>
    this.inForm(undefined, [...this.all(this.script.unit.nodes), ...this.all(this.script.unit.floating)]);

  private link = (holder: object, ...content: (Child | undefined)[]) =>
    h("a", this.script.destination(holder), content);

  private icon(name: unknown, node: Node): Element | undefined {
    const found = iconFor(plain(name), node, this.script.losses);
    return found ? h("icon-ui", { name: found }) : undefined;
  }

  /** Siblings, with the page's states in place of those that need its data. */
  private all(nodes: Node[], parent?: Box): Child[] {
    const { bound, states } = this.script.unit;
    const each = (list: Node[]) => list.flatMap((node) => (notesOf(node).isAnchored ? [] : this.shown(node, parent)));
    const [from, to] = [nodes.findIndex(({ id }) => bound.has(id)), nodes.findLastIndex(({ id }) => bound.has(id)) + 1];
    if (from < 0) return each(nodes);
    const retry = () =>
      h("button-ui", { text: "Try again", variant: "outline", "data-do": this.script.does([{ do: "reload" }]) });
    const state = (condition: string, own: Node | undefined, usual: () => Element) =>
      onlyIf(condition, own ? each([own]) : [usual()]);
    const standIns = () => [
      ...state("isLoading", states.loading, () => h("spinner-ui", { "aria-label": "Loading" })),
      ...state("isAbsent", states.empty, () => h("p", { class: "muted" }, "Nothing was found.")),
      ...state("hasFailed", states.error, () =>
        h("col-ui", { gap: 3, align: "start", role: "alert" }, h("p", {}, "This could not be loaded."), retry()),
      ),
    ];
    return [
      ...each(nodes.slice(0, from)),
      ...onlyIf("data", each(nodes.slice(from, to))),
      ...standIns(),
      ...each(nodes.slice(to)),
    ];
  }

  /** A node with its condition, and with what stands in for its list while that is empty. */
  private shown(node: Node, parent?: Box): Child[] {
    const { script } = this;
    const { list, name } = notesOf(node);
    const inRow = !!parent && isLine(parent) && !isShell(parent);
    const flex = inRow ? (parent.scroll ? "none" : flexOf(node, false)) : undefined;
    this.leaveOut(node, parent);
    const element = withClass(this.clickable(node, parent), this.styles.classOf(node, flex, parent));
    let children: Child[] = [scrollsDown(node) ? element.with({ tabindex: 0 }) : element];
    if (list?.empty) {
      const count = (wanted: string, test: string) =>
        script.shows(`${wanted} ${list.item}`, `${listOf(list)}.length ${test} 0`);
      children = [
        ...onlyIf(count("has", ">"), children),
        ...onlyIf(count("has no", "==="), this.shown(list.empty, parent)),
      ];
    }
    children = onlyIf(script.condition(node, nameOf(node)), children);
    const given = script.unit.overlays.find((each) => each.name === name)?.given.map((each) => each.name);
    return given
      ? [h("template", { "data-dialog": name, "data-as": given.join(" ") || undefined }, children)]
      : children;
  }

  private leaveOut(node: Node, parent?: Box): void {
    const { losses } = this.script;
    leaveOut(node, `background=secondary ${LACKING[node.kind] ?? ""}`.trim(), losses);
    if (node.kind === "dialog" && node.width !== "full") leaveOut(node, "width", losses);
    if (parent && isShell(parent) && node.kind !== "sidebar")
      leaveOut(node, node.kind === "main" ? "span" : "grow span", losses);
    if (has(node, "region")) leaveOutScroll(node, losses);
    if (extrasOf(node).size) losses.addProperty("size", node, `The code has no place for a "size" in pixels.`);
  }

  /** A node's element with its `aria`, for the kinds that do not place it themselves. */
  private named(node: Node, element: Element): Element {
    const isOwn = isField(node) || ["button", "icon", "image", "progress", "table"].includes(node.kind);
    const name = !isOwn && this.script.words(node, "aria");
    if (!name || element.props["aria-label"] === name) return element;
    if (SELF_NAMING.test(element.tag)) return element.with({ "data-name": name });
    const hasRole = element.props.role || ROLED.test(element.tag) || node.kind in LANDMARKS;
    return element.with({ role: hasRole ? element.props.role : "group", "aria-label": name });
  }

  private clickable(node: Node, parent?: Box): Element {
    const { steps, opens } = notesOf(node);
    const isWrapped =
      (!!opens || !!steps?.length) && !has(node, "pressed") && !isField(node) && node.kind !== "pagination";
    const element = isWrapped ? this.element(node, parent) : this.named(node, this.element(node, parent));
    const aria = this.script.words(node, "aria");
    if (opens) {
      const trigger =
        node.kind === "button"
          ? element
          : h("button-ui", { variant: "ghost", "aria-label": aria ?? nameOf(node) }, element);
      if (opens.kind === "menu")
        return this.named(
          opens,
          h("menu-ui", {}, trigger.with({ slot: "trigger" }), this.menuItems(opens.entries, opens)),
        );
      const title = this.script.words(opens, "label");
      const content = this.column(opens as Box, !!title && h("p", { class: "strong" }, title));
      return h(
        "popover-ui",
        {},
        trigger.with({ slot: "trigger" }),
        this.named(opens, content).with({ slot: "content" }),
      );
    }
    if (!isWrapped) return element;
    const link = this.link(node).with({ "aria-label": aria ?? nameOf(node) });
    const role = link.props.href === "#" && "button";
    if (isBox(node) && allNodes(node.children).some(isControl)) {
      const box = h("div", { class: "covered" }, element);
      const stretched = (words: Child[]) => link.with({ role, class: "stretched", "aria-label": aria }, words);
      return withFirstWords(box, stretched) ?? box.with({}, [link.with({ role }), element]);
    }
    return link.with({ role, class: "plain", "aria-label": aria ?? (!isBox(node) && nameOf(node)) }, [element]);
  }

  private entries(entries: Entry[], node: Node, tag: string): Element {
    const items = entries.flatMap((entry) => {
      const label = this.script.words(entry, "label");
      const content = [this.icon(entry.icon, node), label];
      const isLink = !entry.disabled && (notesOf(entry).steps?.length || (node.kind === "nav" && entry.current));
      const words = isLink
        ? this.link(entry, ...content).with({ "aria-current": entry.current && "page" })
        : h("span", {}, content);
      const [isNav, isStep] = [node.kind === "nav", node.kind === "list" && entry.current];
      const item = h(
        "li",
        {
          class:
            [isNav && entry.danger && "danger", isNav && entry.divided && "divided", isStep && "strong"]
              .filter(Boolean)
              .join(" ") || undefined,
          "aria-current": isStep && "step",
        },
        isLink || entry.icon || entry.entries || node.kind === "nav" ? words : label,
        entry.entries && this.entries(entry.entries, node, tag),
      );
      return onlyIf(this.script.condition(entry, plain(entry.label) ?? "entry"), [item]);
    });
    return h(tag, {}, this.repeated(node, items));
  }

  private menuItems(entries: Entry[], node: Node): Child[] {
    return entries.flatMap((entry) => {
      const item = h("menu-item-ui", {
        text: this.script.words(entry, "label"),
        icon: iconFor(entry.icon, node, this.script.losses),
        variant: entry.danger && "danger",
        disabled: entry.disabled || !!entry.entries,
        "data-do": this.script.does(notesOf(entry).steps),
      });
      const own = [
        ...(entry.divided ? [h("menu-divider-ui")] : []),
        item,
        ...this.menuItems(entry.entries ?? [], node),
      ];
      return onlyIf(this.script.condition(entry, plain(entry.label) ?? "entry"), own);
    });
  }

  private button(node: NodeOf<"button">): Element {
    const { script } = this;
    const { sends, steps, bound } = notesOf(node);
    const { variant = "outline" } = node;
    const icon = iconFor(plain(node.icon), node, script.losses);
    const text = script.words(node, "label") ?? (!icon && nameOf(node));
    return h("button-ui", {
      text,
      icon,
      variant: variant === "danger" ? "primary" : variant === "secondary" ? "default" : variant,
      color: variant === "danger" && variant,
      size: node.size && SIZES[node.size],
      stretch: node.width === "full",
      disabled: node.disabled,
      [text && node.aria ? "data-name" : "aria-label"]: bound?.aria ? script.words(node, "aria") : spokenName(node),
      ...(sends === "main"
        ? { type: "submit" }
        : sends
          ? { "data-submit": script.does(steps) ?? "values" }
          : script.pressed(node)),
    });
  }

  private element(node: Node, parent?: Box): Element {
    const { script } = this;
    const words = (key: string) => script.words(node, key);
    if (isField(node)) return field(node, script);
    if (isBox(node)) return this.box(node);
    switch (node.kind) {
      case "slot":
      case "foreign":
        return h("template", { "data-page": true });
      case "heading":
        return h(`h${node.level}`, { class: node.size && `size-${node.size}` }, words("text"));
      case "text": {
        const text = words("text");
        if (node.code) return h("pre", {}, text);
        const parts =
          typeof text === "string"
            ? stretchesOf(text, node.links).map((part) =>
                typeof part === "string" ? part : this.link(part, part.text),
              )
            : text;
        return withClass(
          h("p", {}, parts),
          node.size && node.size !== "md" && `size-${node.size}`,
          node.muted && "muted",
          node.bold && "strong",
        );
      }
      case "link":
        return this.link(node, this.icon(node.icon, node), words("label") ?? nameOf(node));
      case "button":
        return this.button(node);
      case "nav": {
        const isTabBar = parent?.kind === "footer" && node.entries.every(({ icon }) => icon);
        return h(
          "nav",
          { class: node.vertical ? "nav-column" : isTabBar ? "nav-tabs" : "nav-row", "aria-label": words("aria") },
          this.entries(node.entries, node, "ul"),
        );
      }
      case "breadcrumb":
        return h(
          "breadcrumb-ui",
          {},
          node.entries.map((entry) =>
            h(
              notesOf(entry).steps ? "a" : "span",
              notesOf(entry).steps && script.destination(entry),
              script.words(entry, "label"),
            ),
          ),
        );
      case "menu":
        return h(
          "nav",
          { class: "nav-column panel", "aria-label": words("aria") ?? "Menu" },
          this.entries(node.entries, { ...node, kind: "nav" }, "ul"),
        );
      case "list":
        return withClass(
          this.entries(node.entries, node, ["numbers", "steps", "timeline"].includes(node.style ?? "") ? "ol" : "ul"),
          (node.style === "plain" || node.entries.some(({ icon }) => icon)) && "unmarked",
        );
      case "placeholder":
        return h("div", { class: "placeholder" }, words("label"));
      case "image":
        return words("src")
          ? h("image-ui", { src: words("src"), alt: words("aria") ?? words("alt") ?? "", radius: "md" })
          : h(
              "div",
              { class: "placeholder", role: "img", "aria-label": words("aria") ?? words("alt") ?? "Picture" },
              h("icon-ui", { name: "image" }),
            );
      case "avatar":
        return h("avatar-ui", {
          src: words("src"),
          text: words("label"),
          icon: !node.label && "user",
          size: node.size && SIZES[node.size],
        });
      case "icon":
        return (this.icon(node.icon, node) ?? h("icon-ui", { name: "circle" })).with({
          size: node.size === "xl" ? "32" : node.size && SIZES[node.size],
          label: words("aria"),
          class: node.muted && "muted",
        });
      case "badge":
        return badge(node, script);
      case "alert":
      case "toast":
        return notice(node, script);
      case "stat":
        return stat(node, script);
      case "progress":
        return progress(node, script);
      case "chart":
        return chart(node, script, parent && "label" in parent ? plain(parent.label) : undefined);
      case "table":
        return table(node, script, (children) => this.all(children, { id: "", kind: "row", children }));
      case "spinner":
        return h("spinner-ui", { label: words("label"), "aria-label": words("label") ?? "Loading" });
      case "divider":
        return h("divider-ui", { label: words("label"), vertical: node.vertical });
      case "pagination":
        return h("pagination-ui", { page: 1, total: node.pages ?? 5, "data-do": script.does(notesOf(node).steps) });
    }
  }

  private inForm(holder: Node | undefined, children: Child[]): Child[] {
    const form = this.script.unit.forms.find((each) => each.holder?.id === holder?.id);
    const main = form?.buttons.find((button) => notesOf(button).sends === "main");
    return main
      ? [h("form", { novalidate: true, "data-submit": this.script.does(notesOf(main).steps) ?? "values" }, children)]
      : children;
  }

  private repeated(node: Node, children: Child[]): Child[] {
    const { list } = notesOf(node);
    if (!list) return children;
    const items = list.isEdited
      ? this.script.shows(`${list.item} list`, listOf(list))
      : this.script.value(`${list.item} list`, list.items);
    return [h("template", { "data-each": items, "data-as": list.item }, children)];
  }

  /** A box's children in the kit's row, column or grid. */
  private column(node: Box, ...first: (Child | false | undefined)[]): Element {
    const children = [...first, ...this.repeated(node, this.all(node.children, node))];
    const flow = flowOf(node, gapOf(node)) as Props;
    let box = h("col-ui", flow, children);
    if (node.kind === "grid") {
      const { columns, minColumnWidth } = columnsOf(node) as Props;
      box = h("grid-ui", { gap: flow.gap, columns, "min-column-width": minColumnWidth }, children);
    } else if (isLine(node)) {
      const wrap =
        !node.scroll && node.kind !== "header" && ((node.kind === "row" && node.wrap) || wrapsOnPhones(node.children));
      const holdsSearch = node.children.some((child) => child.kind === "input" && !child.label);
      const holdsNav = node.kind === "header" && node.children.some(({ kind }) => kind === "nav");
      const scrolling = node.scroll && { class: "scrolls", tabindex: 0 };
      box = h(
        "row-ui",
        { ...flow, align: alignOf(node) ?? "stretch", wrap: (wrap && !holdsSearch) || holdsNav, ...scrolling },
        children,
      );
    }
    return this.inForm(node, [box])[0] as Element;
  }

  private panes(node: NodeOf<"tabs" | "accordion">): Element {
    const values = new Names();
    const panes = node.children.map((child) => {
      const pane: NodeOf<"pane"> =
        child.kind === "pane" ? child : { id: "", kind: "pane", label: nameOf(child), children: [child] };
      const text = this.script.words(pane, "label") ?? "Details";
      if (node.kind === "accordion") {
        leaveOut(pane, "icon", this.script.losses);
        // The kit's item cannot be disabled, so it is made inert.
        const disabled = pane.disabled && { inert: true, class: "disabled" };
        return h("accordion-item-ui", { text, open: pane.open, ...disabled }, this.column(pane));
      }
      const icon = iconFor(pane.icon, pane, this.script.losses);
      return h(
        "tab-ui",
        { text, icon, value: values.take(slug(plain(pane.label) ?? "") || "tab"), disabled: pane.disabled },
        this.column(pane),
      );
    });
    const shown = panes.flatMap((pane, at) =>
      onlyIf(node.children[at]?.kind === "pane" ? this.script.condition(node.children[at], "pane") : undefined, [pane]),
    );
    const value = node.kind === "tabs" && panes[node.active ?? 0]?.props.value;
    return this.inForm(node, [h(`${node.kind}-ui`, { value }, this.repeated(node, shown))])[0] as Element;
  }

  private box(node: Box): Element {
    const label = this.script.words(node, "label");
    const opener = h("button-ui", {
      class: "sidebar-button",
      icon: "list",
      variant: "ghost",
      "aria-label": "Open menu",
    });
    const bar = this.sidebar && this.script.unit.nodes.find(({ kind }) => kind === "header");
    if (isShell(node))
      return h(
        "div",
        { class: "shell" },
        !bar && node.children.some((each) => each === this.sidebar) && opener,
        this.inForm(node, this.all(node.children, node)),
      );
    switch (node.kind) {
      case "card": {
        const description = this.script.words(node, "description");
        const head = [
          label && h("h2", { slot: "heading" }, label),
          description && h("text-ui", { slot: "description", color: "subtle" }, description),
        ];
        return h(
          "card-ui",
          { variant: "outlined" },
          (label || description) && h("header", {}, head),
          h("section", {}, this.column(node)),
        );
      }
      case "dialog":
        return h(
          node.side ? "drawer-ui" : "modal-ui",
          { text: label, side: node.side },
          h("section", {}, this.column(node)),
        );
      case "tabs":
      case "accordion":
        return this.panes(node);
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
        const isBar = node.kind === "header" || node.kind === "footer";
        return h(
          tag,
          { "aria-label": this.script.words(node, "aria"), class: isBar && "bar", popover: node === this.sidebar },
          body,
        );
      }
    }
  }
}
