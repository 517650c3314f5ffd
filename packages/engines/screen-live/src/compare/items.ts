// A design and a page are both flattened to what a person would point at. Wrappers and styles are gone after this.
import {
  type Action,
  allNodes,
  childrenOf,
  type Entry,
  type Field,
  isField,
  isOverlay,
  type Node,
  type NodeOf,
} from "@core/screen";
import { type Records, recordsAmong } from "./records.ts";
import { isSampleLine, plain, wording } from "./words.ts";

export interface Item {
  role: "field" | "action" | "text" | "column" | "picture";
  /** What to call it, such as "button". */
  noun: string;
  label: string;
  /** The label as it is compared. Empty for a bare figure, and for a control that shows no words. */
  key: string;
  /** What else names it: its name for screen readers, its placeholder, its icon. */
  aliases: string[];
  /** Of a field with no label, the words beside it. */
  captions?: string[];
  /** `words`: these very words. `something`: any stand-in. `nothing`: it may be absent. */
  needs: "words" | "something" | "nothing";
  node: Node;
  /** The boxes around it, outermost first. */
  boxes: Node[];
  region: string;
  place?: string;
  actions?: Action[];
  records?: Records;
  /** It is in a table's rows. */
  isInRow?: boolean;
  /** The tab or fold that it opens. */
  pane?: NodeOf<"pane">;
}

type Site = Pick<Item, "boxes" | "region" | "place" | "records" | "isInRow">;
type Own = Partial<Item> & Pick<Item, "role" | "noun">;

const REGIONS = /^(header|sidebar|main|footer|dialog)$/;
const ROWS_READ = 12;
const said = (words: unknown) => (typeof words === "string" || typeof words === "number" ? String(words).trim() : "");

/** A designer's notes on a wireframe are no part of the page. */
const isRemark = ({ foreign }: Node) =>
  foreign?.format === "wireweave" && /^(annotations|marker)$/i.test(foreign.type ?? "");

function nounOf(field: Field): string {
  if (field.kind === "input") return `${field.type ?? "text"} field`;
  return { textarea: "text area", radio: "radio button", checklist: "checkbox" }[field.kind as string] ?? field.kind;
}

class Flattener {
  readonly items: Item[] = [];

  constructor(
    private readonly isDesign: boolean,
    private readonly names: Set<string>,
  ) {}

  private add(node: Node, site: Site, words: unknown, own: Own): void {
    const label = said(words);
    if (!label && own.role === "text") return;
    const key = own.role === "field" || own.role === "column" ? plain(label) : wording(label);
    const aliases = (own.aliases ?? []).map(plain).filter(Boolean);
    this.items.push({ needs: "words", ...site, ...own, label, key, aliases, node });
  }

  private text(node: Node, site: Site, words: unknown, noun = "text", own: Partial<Item> = {}): void {
    const label = said(words);
    const [last, beforeLast] = [this.items.at(-1), this.items.at(-2)];
    const namesAvatar = [last, beforeLast].some(
      (each) =>
        each?.noun === "avatar" &&
        site.boxes.includes(each.boxes.at(-1) as Node) &&
        /^(row|card)$/.test(each.boxes.at(-1)?.kind ?? ""),
    );
    const isSample = namesAvatar || this.names.has(plain(label)) || isSampleLine(label, noun === "heading" ? 1 : 7);
    const needs = !wording(label) ? "nothing" : isSample || noun === "badge" ? "something" : "words";
    this.add(node, site, label, { role: "text", noun, needs, ...own });
  }

  private entries(node: Node, entries: Entry[], site: Site): void {
    for (const { label, actions, icon, entries: inner, disabled } of entries) {
      const noun = node.kind === "list" ? "list item" : `${node.kind} item`;
      const isData = node.kind === "breadcrumb" && this.names.has(plain(said(label)));
      if (node.kind === "list" && !actions) this.text(node, site, label, noun);
      else
        this.add(node, site, label, {
          role: "action",
          noun,
          actions: disabled ? undefined : actions,
          aliases: said(label) ? [] : [icon ?? ""],
          needs: isData ? "something" : "words",
        });
      if (inner) this.entries(node, inner, site);
    }
  }

  private field(node: Field, site: Site): void {
    const noun = nounOf(node);
    if (node.kind === "radio" || node.kind === "checklist") {
      this.text(node, site, node.label, "label");
      const boxes = [...site.boxes, node];
      for (const { label } of node.options) this.add(node, { ...site, boxes }, label, { role: "field", noun });
    } else if (node.kind === "rating") {
      this.text(node, site, node.label, "label");
      this.add(node, site, "", { role: "picture", noun, needs: "nothing" });
    } else {
      const aliases = [said(node.aria), said(Reflect.get(node, "placeholder"))];
      this.add(node, site, node.label, { role: "field", noun, aliases });
    }
    this.text(node, site, node.hint, "hint");
    this.text(node, site, node.error, "error", { needs: "nothing" });
  }

  private table(node: NodeOf<"table">, site: Site): void {
    const inner = { ...site, boxes: [...site.boxes, node] };
    for (const { label } of node.columns)
      if (plain(label)) this.add(node, inner, label, { role: "column", noun: "column" });
    const rows = { ...inner, records: { areSurelyData: true }, isInRow: true };
    for (const cell of node.rows.slice(0, ROWS_READ).flat())
      if (Array.isArray(cell)) this.all(cell, rows);
      else this.text(node, rows, cell, "cell");
  }

  private panes(node: NodeOf<"tabs" | "accordion">, site: Site): void {
    const panes = node.children.filter((each) => each.kind === "pane");
    const isOpen = (pane: NodeOf<"pane">, at: number) =>
      node.kind === "tabs" ? at === (node.active ?? 0) : !!pane.open;
    const inner = { ...site, boxes: [...site.boxes, node] };
    for (const [at, pane] of panes.entries()) {
      const opens = !isOpen(pane, at) && !pane.disabled ? pane : undefined;
      this.add(pane, inner, pane.label, { role: "action", noun: node.kind === "tabs" ? "tab" : "fold", pane: opens });
      if (node.kind === "accordion" && isOpen(pane, at)) this.all(pane.children, inner);
    }
    if (node.kind === "tabs")
      this.all(panes.filter((pane, at) => isOpen(pane, at) || !this.isDesign).flatMap(childrenOf), inner);
  }

  private paragraph(node: NodeOf<"text">, site: Site): void {
    let rest = said(node.text);
    for (const { text, actions } of node.links ?? []) {
      const at = rest.indexOf(text);
      if (at < 0) continue;
      this.text(node, site, rest.slice(0, at));
      this.add(node, site, text, { role: "action", noun: "link", actions });
      rest = rest.slice(at + text.length);
    }
    this.text(node, site, rest);
  }

  one(node: Node, site: Site): void {
    const { kind } = node;
    const own = (name: string) => Reflect.get(node, name);
    if (isField(node)) this.field(node, site);
    else if (node.kind === "table") this.table(node, site);
    else if (node.kind === "tabs" || node.kind === "accordion") this.panes(node, site);
    else if (node.kind === "text") this.paragraph(node, site);
    else if ("entries" in node)
      this.entries(node, node.entries, {
        ...site,
        boxes: [...site.boxes, node],
        records: site.records ?? (kind === "list" ? { areSurelyData: false } : undefined),
      });
    else if (kind === "button" || kind === "link" || (node.actions && /^(icon|avatar|image)$/.test(kind)))
      this.add(node, site, kind === "avatar" ? "" : own("label"), {
        role: "action",
        noun: kind === "link" ? kind : "button",
        aliases: [said(node.aria), said(own("alt")), said(own("label")) ? "" : said(own("icon"))],
        actions: own("disabled") ? undefined : node.actions,
      });
    else if (/^(image|chart|placeholder|avatar|icon|progress|spinner|pagination)$/.test(kind)) {
      // A button shows only its words here, so a picture in something that is clicked may go unseen.
      const needs =
        /^(image|chart|placeholder)$/.test(kind) && !site.boxes.some(({ actions }) => actions)
          ? "something"
          : "nothing";
      this.add(node, site, own("alt") ?? own("label"), {
        role: "picture",
        noun: kind,
        needs,
        aliases: [said(own("icon"))],
      });
    } else {
      const inner = childrenOf(node).length > 0 ? { ...site, boxes: [...site.boxes, node] } : site;
      // A tooltip's words and a popover's name do not show with what they hold.
      if (kind !== "tooltip")
        this.text(
          node,
          inner,
          own("label"),
          /^(card|section|dialog)$/.test(kind) ? "heading" : kind,
          kind === "popover" ? { needs: "nothing" } : {},
        );
      this.text(node, inner, own("text") ?? own("description"), kind === "card" ? "text" : kind);
      for (const name of ["value", "change", "hint"]) this.text(node, inner, own(name), "figure", { needs: "nothing" });
      this.all([...(node.kind === "foreign" ? (node.standIn ?? []) : []), ...childrenOf(node)], inner);
    }
  }

  all(nodes: Node[], site: Site): void {
    const records = recordsAmong(nodes);
    for (const node of nodes) {
      if ((this.isDesign && isOverlay(node) && !node.open) || isRemark(node)) continue;
      const from = this.items.length;
      const isRegion = REGIONS.test(node.kind) && (site.region === "main" || node.kind === "dialog");
      this.one(node, {
        ...site,
        region: isRegion ? node.kind : site.region,
        place: node.place ?? site.place,
        records: site.records?.areSurelyData ? site.records : (records.get(node) ?? site.records),
      });
      // A click on a card is one on its first words. On a page, any of its words will do.
      if (!node.actions?.length || /^(button|link)$/.test(node.kind) || isField(node)) continue;
      const inner = this.items.slice(from).filter(({ actions }) => !actions);
      const words = inner.find(({ role }) => role === "text") ?? inner[0];
      for (const item of this.isDesign ? [words] : inner) if (item) item.actions = node.actions;
    }
  }
}

/** A field with no label of its own goes by the words beside it. */
function caption(items: Item[]): void {
  for (const [at, item] of items.entries()) {
    if (item.role !== "field" || item.label) continue;
    const isTick = /^(checkbox|switch)$/.test(item.noun);
    const before = items.slice(Math.max(0, at - (isTick ? 3 : 2)), at);
    const beside = [
      ...before.slice(before.findLastIndex(({ role }) => role === "field") + 1),
      ...(isTick ? items.slice(at + 1, at + 2) : []),
    ];
    item.captions = beside.filter(({ role }) => role === "text").map(({ label }) => plain(label));
  }
}

/** In rows of data only the controls that repeat are design, and once is enough. */
function excuseData(items: Item[]): void {
  const seen = new Map<Records, Map<string, Item>>();
  for (const item of items) {
    const { records } = item;
    if (!records?.areSurelyData) continue;
    item.needs = "nothing";
    if (item.role !== "action") continue;
    const firsts = seen.get(records) ?? new Map<string, Item>();
    const name = item.key || item.aliases.join();
    const first = firsts.get(name);
    if (first && name) first.needs = "words";
    seen.set(records, firsts.set(name, first ?? item));
  }
}

/** The names of a design's sample people and things. */
export function sampleNames(nodes: Node[]): Set<string> {
  const names = allNodes(nodes).flatMap((node) => (node.kind === "avatar" ? plain(said(node.label)) : []));
  return new Set(names.filter(Boolean));
}

function flatten(isDesign: boolean, names: Set<string>, fill: (flattener: Flattener, site: Site) => void): Item[] {
  const flattener = new Flattener(isDesign, names);
  fill(flattener, { boxes: [], region: "main" });
  caption(flattener.items);
  excuseData(flattener.items);
  return flattener.items;
}

export const shownItems = (nodes: Node[]) => flatten(false, new Set(), (each, site) => each.all(nodes, site));
/** What a design shows at first: closed dialogs and other tabs are left out. */
export const designedItems = (nodes: Node[], names: Set<string>) =>
  flatten(true, names, (each, site) => each.all(nodes, site));
/** What a dialog, menu or pane shows once it is open. */
export const openedItems = (node: Node, names: Set<string>) =>
  flatten(true, names, (each, site) =>
    node.kind === "pane" ? each.all(node.children, site) : each.one(node, { ...site, place: node.place }),
  );
