import { safeUrl } from "@core/html";
import { type Action, assignDefined, defined, type Entry, labelOf, Names, type Node, type NodeOf } from "@core/screen";
import {
  entriesOf,
  type Fields,
  isExternal,
  isOn,
  listOf,
  lucideName,
  slug as pageKey,
  type Node as Source,
  tabsOf,
  textOf,
} from "@core/wireweave/language";
import type { Losses } from "../shared/losses.ts";
import { asStat, type Draft, isCardRow } from "../shared/recognise.ts";
import { Attributes, DISMISSES, FORMAT } from "./attributes.ts";
import type { Samples } from "./read-data.ts";
import { LEAVES } from "./read-leaves.ts";

/** What the pages of one source share. */
export interface Shared {
  losses: Losses;
  samples: Samples;
  text: string;
  /** Page ids, by each name that leads to them. */
  pages: Map<string, string>;
  /** For each element id, the first page that has it. */
  homes: Map<string, string>;
  /** The ids of the elements that have `each`. */
  lists: Set<string>;
}

const SIDES = ["left", "right", "top", "bottom"] as const;
const LEAF_READERS = new Map(Object.entries(LEAVES));
const isShell = (node?: Node) => node?.kind === "sidebar" || node?.kind === "main";

/** Reads the elements of one page or layout. */
export class ElementReader {
  private readonly names: Names;
  private readonly claimed: Set<string>;
  private slot: Source[] | undefined;
  private dialogs = 0;

  constructor(
    readonly shared: Shared,
    /** The ids that the source gives on this page. */
    private readonly given: Set<string>,
    taken: string[],
    private readonly isPhone: boolean,
  ) {
    this.names = new Names([...given, ...taken]);
    this.claimed = new Set(taken);
  }

  /** With `slot`, one slot node stands for those elements. A sidebar goes beside its main, as it is drawn. */
  top(sources: Source[] | undefined, slot?: Source[]): Node[] {
    this.slot = slot;
    const nodes = this.all(sources);
    const start = nodes.findIndex(isShell);
    let end = start;
    while (isShell(nodes[end]) || nodes[end]?.kind === "slot") end++;
    const shell = nodes.slice(start, end);
    if (shell.length < 2 || !shell.some(({ kind }) => kind === "sidebar")) return nodes;
    return nodes.toSpliced(start, shell.length, { id: this.names.of("row"), kind: "row", children: shell });
  }

  all(sources: Source[] = []): Node[] {
    const nodes: Node[] = [];
    for (const source of sources) {
      if (this.slot && source.inSlot) {
        if (source === this.slot[0]) nodes.push({ id: this.names.of("slot"), kind: "slot" });
        continue;
      }
      if (source.type === "State") continue;
      const [node, last] = [this.one(source), nodes.at(-1)];
      if (node.kind === "radio" && last?.kind === "radio" && last.name === node.name && !node.foreign?.id) {
        last.options.push(...node.options);
        const value = this.shared.samples.joined(last.value, node.value);
        if (value) Object.assign(last, { value });
        for (const key of ["required", "hint", "error"] as const)
          if (node[key]) Object.assign(last, { [key]: node[key] });
      } else nodes.push(node);
    }
    return nodes;
  }

  /** Gives a node that the source has no element for an id. */
  made(draft: Draft): Node {
    return defined({ id: this.names.of(draft.kind, labelOf(draft as Node)), ...draft }) as Node;
  }

  actions(attributes: Attributes, label?: unknown): Action[] | undefined {
    const { pages, homes, losses } = this.shared;
    const actions: Action[] = [];
    const name = attributes.text("action");
    const submits = name === "submit" || attributes.word("buttonType", ["submit"]);
    if (submits) actions.push(defined({ do: "submit", event: name === "submit" ? undefined : name }));
    else if (name === "back") actions.push({ do: "back" });
    else if (name === "close") actions.push({ do: "close" });
    else if (name && this.dialogs > 0 && DISMISSES.test(name)) actions.push({ do: "event", name }, { do: "close" });
    else if (name) actions.push({ do: "event", name });
    const list = attributes.text("adds");
    if (list && this.shared.lists.has(list) && this.given.has(list)) actions.push({ do: "add", target: list });
    else if (list) losses.add("target", attributes, `No list on this page has the id "${list}", so nothing is added.`);
    for (const verb of ["open", "toggle"] as const) {
      const target = attributes.text(`${verb}s`);
      const home = target && homes.get(target);
      if (target && this.given.has(target)) actions.push({ do: verb, target });
      else if (home) {
        actions.push({ do: "navigate", page: home });
        losses.add("target", attributes, `"${target}" is on another page, so the control leads to that page.`);
      } else if (target) actions.push({ do: "foreign", format: FORMAT, content: { [`${verb}s`]: target } });
    }
    const [navigate, href] = [attributes.text("navigate"), attributes.text("href")];
    const place = navigate ?? href;
    const page = place && pages.get(pageKey(place));
    if (page) actions.push({ do: "navigate", page });
    else if (navigate && !isExternal(navigate)) actions.push({ do: "navigate", page: navigate });
    else if (place && safeUrl(place)) actions.push({ do: "link", url: place });
    else if (place) losses.add("address", attributes, "An address that runs code is left out.");
    if (actions.length === 0 && this.dialogs > 0 && DISMISSES.test(String(label))) actions.push({ do: "close" });
    return actions.length > 0 ? actions : undefined;
  }

  entries(items: unknown, current?: number): Entry[] {
    let index = 0;
    const list = (given: unknown): Entry[] => {
      let divided: true | undefined;
      return entriesOf(given).flatMap((item: Fields & { label: string }) => {
        if (item.type === "divider") {
          divided = true;
          return [];
        }
        const isCurrent = item.type !== "group" && (index++ === current || isOn(item.active));
        const inner = list(item.type === "group" ? item.items : item.children);
        const icon = textOf(item.icon);
        const attributes = new Attributes(item);
        const entry = defined({
          label: item.label,
          icon: icon ? (lucideName(icon) ?? icon) : undefined,
          actions: this.actions(attributes),
          when: this.shared.samples.condition(attributes),
          current: isCurrent || undefined,
          disabled: isOn(item.disabled) || undefined,
          danger: isOn(item.danger) || undefined,
          divided,
          entries: inner.length > 0 ? inner : undefined,
        });
        divided = undefined;
        return entry;
      });
    };
    return list(items);
  }

  private one(source: Source): Node {
    const attributes = new Attributes(source);
    const wanted = attributes.text("id");
    const own = wanted && !this.claimed.has(wanted) ? wanted : undefined;
    if (own) this.claimed.add(own);
    if (source.type === "Annotations" || source.type === "Marker") return this.note(attributes);
    const draft = LEAF_READERS.get(attributes.keyword)?.(attributes, this) ?? this.box(attributes);
    const label = labelOf(draft as Node);
    const common = attributes.common(this.isPhone);
    const actions = this.actions(attributes, draft.kind === "button" && label);
    if (!attributes.isSpent) this.shared.samples.mark(draft as Node, attributes);
    const props = attributes.rest(this.shared.losses);
    const component = source.fromComponent && { name: source.fromComponent.name, use: source.fromComponent.call };
    const foreign = props || wanted ? defined({ format: FORMAT, id: wanted, props }) : undefined;
    const id = own ?? (wanted ? this.names.take(wanted) : this.names.of(draft.kind, label));
    if (attributes.keyword === "col" && !common.span && common.width === undefined) common.grow ??= 1;
    const node = assignDefined(assignDefined({ id }, draft), common) as Node;
    // A labelled radio comes with those of its own element, which give way to these.
    if (actions || node.actions) node.actions = actions;
    if (component || node.component) node.component = component;
    if (foreign || node.foreign) node.foreign = foreign;
    return node;
  }

  /** A designer's note. The other documents show it as a section; code leaves it out. */
  private note({ source, keyword, place }: Attributes): Node {
    const section = (each: Source, children: Node[]) =>
      this.made({ kind: "section", label: textOf(each.title) || "Notes", children });
    const items = (source.children ?? []).map((item) => section(item, this.all(item.children)));
    const standIn = keyword === "marker" ? [] : [section(source, items)];
    const text = this.shared.text.slice(source.loc?.start.offset, source.loc?.end.offset).trim();
    const foreign = { format: FORMAT, type: keyword, props: { text } };
    return defined({ id: this.names.of(keyword), kind: "foreign", standIn, place, foreign });
  }

  private box(attributes: Attributes): Draft {
    const { source, keyword } = attributes;
    const flow = attributes.flow();
    if (keyword === "tabs") {
      const { tabs, active } = tabsOf(source);
      for (const name of ["items", "active"]) attributes.raw(name);
      const children = tabs.map(({ label, icon, disabled, children }) =>
        this.made({
          kind: "pane",
          label,
          icon: textOf(icon) || undefined,
          disabled: isOn(disabled) || undefined,
          children: this.all(children),
        }),
      );
      return { kind: "tabs", ...flow, active: active || undefined, children };
    }
    const isDialog = keyword === "modal" || keyword === "drawer";
    this.dialogs += Number(isDialog);
    const children = this.all(source.children);
    this.dialogs -= Number(isDialog);
    const label = attributes.text("title") ?? attributes.text("content") ?? attributes.text("label");
    const isList = source.each !== undefined;
    const figure = () => asStat(children, (words) => this.names.of("stat", words), this.shared.samples.shown);
    switch (keyword) {
      case "modal":
        return { kind: "dialog", ...flow, label, children };
      case "drawer":
        return { kind: "dialog", ...flow, label, side: attributes.word("position", SIDES) ?? "left", children };
      case "accordion":
        return { kind: "accordion", children: [this.made({ kind: "pane", ...flow, label, open: true, children })] };
      case "sidebar":
        return { kind: keyword, ...flow, side: attributes.word("position", ["left", "right"]), children };
      case "card":
        return { kind: keyword, ...flow, label, children: figure() };
      case "placeholder":
        return { kind: "card", ...flow, background: flow.background ?? "muted", label, children };
      case "section":
      case "popover":
      case "tooltip":
        return { kind: keyword, ...flow, label, children };
      case "header":
      case "footer":
      case "main":
        return { kind: keyword, ...flow, children };
      default: {
        const direction = attributes.word("direction", ["row", "column"]) ?? (keyword === "row" ? "row" : "column");
        if (direction === "column")
          return (isList ? undefined : labelledRadio(children)) ?? { kind: "stack", ...flow, children: figure() };
        const wrap = attributes.take("wrap", (value) => isOn(value) && value !== "nowrap") || undefined;
        if (isList && children.length === 1 && isCardRow([...children, ...children]) && !flow.scroll)
          return {
            kind: "grid",
            ...flow,
            columns: Math.min(4, Math.max(3, 1 + listOf(source.samples).length)),
            children,
          };
        if (!isCardRow(children) || flow.scroll) return { kind: "row", ...flow, wrap, children };
        return { kind: "grid", ...flow, columns: wrap ? Math.min(children.length, 4) : children.length, children };
      }
    }
  }
}

/** A text above radios is their label. */
function labelledRadio([title, below, ...others]: Node[]): Draft | undefined {
  const group = below?.kind === "row" && below.children.length === 1 ? below.children[0] : below;
  if (
    others.length > 0 ||
    title?.kind !== "text" ||
    title.foreign?.id ||
    group?.kind !== "radio" ||
    group.label ||
    group.foreign?.id
  )
    return undefined;
  const { id: _, ...radio }: NodeOf<"radio"> = group;
  return { ...radio, label: title.text };
}
