// A design and a page are both flattened to what a person would point at. Wrappers and styles are gone after this.
import {
  absolute,
  allNodes,
  childrenOf,
  type Entry,
  type Field,
  has,
  isBinding,
  isBox,
  isDynamic,
  isField,
  isOverlay,
  type Json,
  type Node,
  type NodeOf,
  rowMenus,
  valueAt,
} from "@core/screen";
import type { Item } from "./items.ts";
import { type Records, recordsAmong } from "./records.ts";
import { exact, isFiller, plain, wording } from "./words.ts";

/** How a design is to be read. Its pages are read in the same way, so that their keys agree. */
export interface Reading {
  /** The design says which words are data, so all others must be the same, figures included. */
  isExact: boolean;
  /** The names of its sample people and things. */
  names: Set<string>;
  data?: Json;
}

type Site = Pick<Item, "boxes" | "region" | "place" | "records" | "row" | "isRowAction" | "isConditional"> & {
  scope: string;
};
type Own = Partial<Item> & Pick<Item, "role" | "noun">;

/** Of a table's sample rows. */
const ROWS_READ = 12;
const literal = (words: unknown) =>
  typeof words === "string" || typeof words === "number" ? String(words).trim() : "";
const PICTURES = new Set<string>([
  "image",
  "chart",
  "placeholder",
  "avatar",
  "icon",
  "progress",
  "spinner",
  "pagination",
]);
const NEEDED_PICTURES = new Set<string>(["image", "chart", "placeholder"]);
const TITLED = new Set<string>(["card", "section", "dialog"]);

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
    private readonly reading: Reading,
  ) {}

  private add(node: Node, { scope, ...site }: Site, words: unknown, own: Own): void {
    const { isExact, data } = this.reading;
    const isData = isDynamic(words);
    const label = literal(isBinding(words) ? valueAt(data, absolute(words.path, scope)) : words);
    if (!label && !isData && own.role === "text") return;
    const key = isData
      ? ""
      : isExact
        ? exact(label)
        : own.role === "field" || own.role === "column"
          ? plain(label)
          : wording(label);
    const aliases = (own.aliases ?? []).map(plain).filter(Boolean);
    const needs = site.isConditional
      ? "nothing"
      : isData && own.needs !== "nothing"
        ? label
          ? "something"
          : "nothing"
        : own.needs;
    this.items.push({ ...site, ...own, needs: needs ?? "words", label, key, aliases, node, isData });
  }

  private text(node: Node, site: Site, words: unknown, noun = "text", own: Partial<Item> = {}): void {
    const { isExact, names } = this.reading;
    const label = literal(words);
    const namesAvatar = this.items.slice(-2).some((each) => {
      const box = each.boxes.at(-1);
      return each.noun === "avatar" && box && site.boxes.includes(box) && (box.kind === "row" || box.kind === "card");
    });
    const isSample = isFiller(label) || (!isExact && (namesAvatar || noun === "badge" || names.has(plain(label))));
    const hasWords = isDynamic(words) || (isExact ? exact(label) : wording(label));
    this.add(node, site, words, {
      role: "text",
      noun,
      needs: !hasWords ? "nothing" : isSample ? "something" : "words",
      ...own,
    });
  }

  private entries(node: Node, entries: Entry[], outer: Site): void {
    for (const { label, actions, icon, entries: inner, disabled, when } of entries) {
      const site = when ? { ...outer, isConditional: true } : outer;
      const noun = node.kind === "list" ? "list item" : `${node.kind} item`;
      const isSample =
        node.kind === "breadcrumb" && !this.reading.isExact && this.reading.names.has(plain(literal(label)));
      if (node.kind === "list" && !actions) this.text(node, site, label, noun);
      else
        this.add(node, site, label, {
          role: "action",
          noun,
          actions: disabled ? undefined : actions,
          aliases: literal(label) ? [] : [icon ?? ""],
          needs: isSample ? "something" : "words",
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
      const aliases = [literal(node.aria), literal(Reflect.get(node, "placeholder"))];
      this.add(node, site, node.label, { role: "field", noun, aliases });
    }
    this.text(node, site, node.hint, "hint");
    this.text(node, site, node.error, "error", { needs: "nothing" });
  }

  private table(node: NodeOf<"table">, site: Site): void {
    const inner = { ...site, boxes: [...site.boxes, node] };
    for (const { label } of node.columns)
      if (plain(label)) this.add(node, inner, label, { role: "column", noun: "column" });
    const { isExact } = this.reading;
    // Where the design marks its data, a table that it does not mark is wording.
    const isData = !isExact || !!node.path;
    const rows = this.isDesign && node.path ? [] : isExact ? node.rows : node.rows.slice(0, ROWS_READ);
    const records = isData ? { areSurelyData: true } : site.records;
    for (const [row, cells] of rows.entries())
      for (const cell of cells)
        if (Array.isArray(cell)) this.all(cell, { ...inner, records, row });
        else this.text(node, { ...inner, records, row }, cell, "cell");
    const scope = node.path ? `${absolute(node.path, site.scope)}/0` : site.scope;
    const inRow = { ...inner, scope, row: 0, isRowAction: true };
    const menus = rowMenus(node);
    for (const control of node.rowActions ?? [])
      if (control.kind === "menu" && menus.includes(control))
        this.add(control, { ...inRow, place: control.place }, "", {
          role: "action",
          noun: "row menu",
          reveals: control,
        });
      else this.all([control], inRow);
  }

  private panes(node: NodeOf<"tabs" | "accordion">, site: Site): void {
    const panes = node.children.filter((each) => each.kind === "pane");
    const isOpen = (pane: NodeOf<"pane">, at: number) =>
      node.kind === "tabs" ? at === (node.active ?? 0) : !!pane.open;
    const inner = { ...site, boxes: [...site.boxes, node] };
    for (const [at, pane] of panes.entries()) {
      const opens = !isOpen(pane, at) && !pane.disabled ? pane : undefined;
      this.add(pane, inner, pane.label, {
        role: "action",
        noun: node.kind === "tabs" ? "tab" : "fold",
        reveals: opens,
      });
      if (node.kind === "accordion" && isOpen(pane, at)) this.all(pane.children, inner);
    }
    if (node.kind === "tabs")
      this.all(panes.filter((pane, at) => isOpen(pane, at) || !this.isDesign).flatMap(childrenOf), inner);
  }

  private paragraph(node: NodeOf<"text">, site: Site): void {
    let rest = literal(node.text);
    for (const { text, actions } of node.links ?? []) {
      const at = rest.indexOf(text);
      if (at < 0) continue;
      this.text(node, site, rest.slice(0, at));
      this.add(node, site, text, { role: "action", noun: "link", actions });
      rest = rest.slice(at + text.length);
    }
    this.text(node, site, isDynamic(node.text) ? node.text : rest);
  }

  one(node: Node, outer: Site): void {
    const { kind } = node;
    const own = (name: string) => Reflect.get(node, name);
    const site =
      has(node, "panel") && node.item ? { ...outer, scope: `${absolute(node.item.path, outer.scope)}/0` } : outer;
    if (isField(node)) this.field(node, site);
    else if (node.kind === "table") this.table(node, site);
    else if (has(node, "panes")) this.panes(node, site);
    else if (node.kind === "text") this.paragraph(node, site);
    else if (has(node, "entries")) {
      const records =
        node.kind === "list" && (node.path || !this.reading.isExact) ? { areSurelyData: !!node.path } : undefined;
      this.entries(node, node.entries, { ...site, boxes: [...site.boxes, node], records: site.records ?? records });
    } else if (has(node, "pressed") || (node.actions && (kind === "icon" || kind === "avatar" || kind === "image")))
      this.add(node, site, kind === "avatar" ? "" : own("label"), {
        role: "action",
        noun: kind === "link" ? kind : "button",
        aliases: [literal(node.aria), literal(own("alt")), literal(own("label")) ? "" : literal(own("icon"))],
        actions: own("disabled") ? undefined : node.actions,
      });
    else if (PICTURES.has(kind)) {
      // A button shows only its words here, so a picture in something that is clicked may go unseen.
      const needs = NEEDED_PICTURES.has(kind) && !site.boxes.some(({ actions }) => actions) ? "something" : "nothing";
      this.add(node, site, own("alt") ?? own("label"), {
        role: "picture",
        noun: kind,
        needs,
        aliases: [literal(own("icon"))],
      });
    } else {
      const inner = childrenOf(node).length > 0 || kind === "card" ? { ...site, boxes: [...site.boxes, node] } : site;
      // A tooltip's words and a popover's name do not show with what they hold.
      if (kind !== "tooltip")
        this.text(
          node,
          inner,
          own("label"),
          TITLED.has(kind) ? "heading" : kind,
          kind === "popover" ? { needs: "nothing" } : {},
        );
      this.text(node, inner, own("text") ?? own("description"), kind === "card" ? "text" : kind);
      for (const name of ["value", "change", "hint"])
        this.text(node, inner, own(name), "figure", this.reading.isExact ? {} : { needs: "nothing" });
      const repeat = isBox(node) && node.repeat;
      const template = repeat && {
        scope: `${absolute(repeat.path, site.scope)}/0`,
        records: { areSurelyData: true, isTemplate: true },
      };
      this.all([...(node.kind === "foreign" ? (node.standIn ?? []) : []), ...childrenOf(node)], {
        ...inner,
        ...template,
      });
    }
  }

  all(nodes: Node[], site: Site): void {
    const records = this.isDesign && this.reading.isExact ? undefined : recordsAmong(nodes);
    for (const node of nodes) {
      if ((this.isDesign && isOverlay(node) && !node.open) || isRemark(node)) continue;
      const from = this.items.length;
      const isRegion = node.kind === "dialog" || (has(node, "region") && site.region === "main");
      this.one(node, {
        ...site,
        region: isRegion ? node.kind : site.region,
        place: node.place ?? site.place,
        records: site.records?.areSurelyData ? site.records : (records?.get(node) ?? site.records),
        isConditional: site.isConditional || !!node.when,
      });
      // A click on a card is one on its first words. On a page, any of its words will do.
      if (!node.actions?.length || has(node, "pressed") || isField(node)) continue;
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
    if (!records?.areSurelyData || records.isTemplate || item.isRowAction) continue;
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
  const names = allNodes(nodes).flatMap((node) => (node.kind === "avatar" ? plain(literal(node.label)) : []));
  return new Set(names.filter(Boolean));
}

function flatten(isDesign: boolean, reading: Reading, fill: (flattener: Flattener, site: Site) => void): Item[] {
  const flattener = new Flattener(isDesign, reading);
  fill(flattener, { boxes: [], region: "main", scope: "" });
  caption(flattener.items);
  excuseData(flattener.items);
  return flattener.items;
}

export const shownItems = (nodes: Node[], isExact: boolean) =>
  flatten(false, { isExact, names: new Set() }, (each, site) => each.all(nodes, site));
/** What a design shows at first: closed dialogs and other tabs are left out. */
export const designedItems = (nodes: Node[], reading: Reading) =>
  flatten(true, reading, (each, site) => each.all(nodes, site));
/** What a dialog, menu or pane shows once it is open. */
export const openedItems = (node: Node, reading: Reading) =>
  flatten(true, reading, (each, site) =>
    node.kind === "pane" ? each.all(node.children, site) : each.one(node, { ...site, place: node.place }),
  );
