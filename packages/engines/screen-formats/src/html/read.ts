import { UserError } from "@core/diagnostics";
import { allEntries, allNodes, defined, isBox, type Node, type Page, screenOf } from "@core/screen";
import type { Reader } from "../shared/format.ts";
import type { Losses } from "../shared/losses.ts";
import { type Draft, markSubmits } from "../shared/recognise.ts";
import { adiaTypeOf, readAdiaTag } from "./adia-tags.ts";
import { arrange, type Cell, centred } from "./boxes.ts";
import { readList, readTable, readTabs, readTerms } from "./collections.ts";
import { Document, isDialog, isMenu, roleOf } from "./document.ts";
import {
  attribute,
  type Child,
  childElements,
  closest,
  descendants,
  type Element,
  has,
  hasClass,
  isElement,
  measuredKey,
  parseHtml,
  placeOf,
  rawText,
  tidy,
  UNSEEN,
} from "./dom.ts";
import { Fields, isButtonInput, isControl } from "./fields.ts";
import { isBadge, isButton, isPhrasing, readButton, readLink, readRun, toneOf } from "./inline.ts";
import { pixelsOf } from "./styles.ts";

const EMBEDDED: Record<string, string> = {
  canvas: "Chart",
  iframe: "Embedded page",
  video: "Video",
  audio: "Audio",
  object: "Embedded object",
};
const isBlock = (element: Element) =>
  /^(h[1-6]|img|ul|ol|table|button|input|select|textarea)$|-/.test(element.tagName) ||
  roleOf(element) === "img" ||
  hasClass(element, /^avatar$/);

export class PageReader {
  readonly fields: Fields;

  constructor(readonly page: Document) {
    this.fields = new Fields(page);
  }

  /** Runs of words become one text each. In a flex or grid box each element is a cell of its own. */
  private cells(children: Child[], areApart = false): Cell[] {
    const cells: Cell[] = [];
    let run: Child[] = [];
    for (const child of [...children, undefined]) {
      const isWords = child && !(isElement(child) && this.fields.wrappers.get(child)) && isPhrasing(child, this.page);
      if (child && isWords && !(areApart && isElement(child))) {
        run.push(child);
        continue;
      }
      if (run.length > 0) cells.push([readRun(run, this.page), undefined]);
      run = [];
      if (isElement(child)) cells.push([isWords ? readRun([child], this.page) : this.element(child), child]);
    }
    return cells.filter(([nodes]) => nodes.length > 0);
  }

  nodes(children: Child[]): Node[] {
    return this.cells(children).flatMap(([nodes]) => nodes);
  }

  children(element: Element): Node[] {
    return this.nodes(element.childNodes);
  }

  box(element: Element, without?: Element): Node[] {
    const areApart = /flex|grid/.test(this.page.styles.of(element).display ?? "");
    const children = element.childNodes.filter((child) => child !== without);
    return centred(element, arrange(element, this.cells(children, areApart), this.page), this.page);
  }

  private element(element: Element): Node[] {
    const { page, fields } = this;
    const { tagName: tag } = element;
    const control = fields.wrappers.get(element);
    if (control) return this.element(control);
    if (UNSEEN.test(tag) || page.used.has(element) || attribute(element, "type")?.toLowerCase() === "hidden") return [];
    if (isControl(element) && fields.shows(element)) return [fields.read(element)];
    if ((page.styles.isHidden(element) && !page.opened.has(element)) || isControl(element)) {
      if (tidy(rawText(element)) && !measuredKey(element))
        page.losses.add("hidden", { place: placeOf(element) }, "What the page hides on a desktop is left out.");
      return [];
    }
    const type = adiaTypeOf(element);
    if (type) return [readAdiaTag(element, type, this)];
    if (tag.includes("-"))
      page.losses.add(
        "unknown",
        { place: placeOf(element) },
        `<${tag}> has no twin in the catalog; only what it holds was kept.`,
      );
    const leaf = this.leaf(element);
    return leaf ? [page.node(leaf, element)] : (this.special(element) ?? this.box(element));
  }

  private leaf(element: Element): Draft | undefined {
    const { page } = this;
    const { tagName: tag } = element;
    const role = roleOf(element);
    const icon = page.iconOf(element);
    const number = (...names: string[]) =>
      names.map((name) => Number.parseFloat(attribute(element, name) ?? "")).find(Number.isFinite);
    if (icon && !page.text(element)) return { kind: "icon", icon, aria: attribute(element, "aria-label") };
    if (page.isLogo(element)) {
      const name = page.nameOf(element) ?? page.nameOf(closest(element, ({ tagName }) => tagName === "a") ?? element);
      return { kind: "image", alt: name ?? "Logo", width: number("width"), height: number("height") };
    }
    if (
      hasClass(element, /^avatar$/) &&
      tag !== "img" &&
      childElements(element).every(isBadge) &&
      page.text(element).length <= 3
    )
      return { kind: "avatar", label: attribute(element, "aria-label") ?? (page.text(element) || undefined) };
    if (tag === "hr" || (role === "separator" && !page.text(element)))
      return { kind: "divider", vertical: attribute(element, "aria-orientation") === "vertical" || undefined };
    if (tag === "pre")
      return { kind: "text", code: true, text: element.childNodes.map((child) => rawText(child)).join("") };
    if (tag === "img") {
      const [src, alt] = [page.address(element, "src"), attribute(element, "alt")];
      const width = number("width") ?? pixelsOf(page.styles.of(element).width);
      if (hasClass(element, /avatar|circle|rounded-full|user-image/) && (width ?? 0) <= 96)
        return { kind: "avatar", src, label: alt || undefined };
      return { kind: "image", src, alt, width: width && width > 0 ? width : undefined, height: number("height") };
    }
    if (tag === "progress" || tag === "meter" || role === "progressbar") {
      const value = Math.round(
        ((number("value", "aria-valuenow") ?? 0) / (number("max", "aria-valuemax") || (role ? 100 : 1))) * 100,
      );
      return {
        kind: "progress",
        value: Math.min(100, Math.max(0, value)),
        label: attribute(element, "aria-label") ?? (page.text(element) || undefined),
      };
    }
    const isDrawing = tag === "svg" && (number("width") ?? pixelsOf(page.styles.of(element).width) ?? 0) >= 160;
    if (role === "img" && /^\p{L}{1,3}$/u.test(page.text(element)))
      return { kind: "avatar", label: attribute(element, "aria-label") ?? page.text(element) };
    if (role === "img" && tag !== "svg" && !page.text(element))
      return { kind: "image", alt: attribute(element, "aria-label"), height: number("height") };
    if (Object.hasOwn(EMBEDDED, tag) || isDrawing) {
      page.losses.add("stand-in", { place: placeOf(element) }, `<${tag}> is a placeholder.`);
      const label =
        attribute(element, "aria-label") ??
        attribute(element, "title") ??
        (page.text(element) || (EMBEDDED[tag] ?? "Drawing"));
      return { kind: "placeholder", label, height: number("height") };
    }
    const level = Number(
      /^h([1-6])$/.exec(tag)?.[1] ??
        (role === "heading" ? Math.min(6, Math.max(1, Math.round(number("aria-level") ?? 2))) : 0),
    );
    const isAlert = role === "alert" || hasClass(element, /^(alert|callout)$/);
    if (
      !(level || isAlert || isBadge(element)) ||
      descendants(element).some((each) => isControl(each) || (isButton(each) && !(isAlert && !page.text(each))))
    )
      return undefined;
    const text = page.text(element);
    if (!text) return undefined;
    const link = descendants(element).find(({ tagName }) => tagName === "a");
    if (level) return { kind: "heading", level, text, actions: link && page.actionsOf(link) };
    return isAlert
      ? { kind: "alert", text, tone: toneOf(element) }
      : { kind: "badge", label: text, tone: toneOf(element) };
  }

  private special(element: Element): Node[] | undefined {
    const { page } = this;
    const { tagName: tag } = element;
    const one = (draft: Draft) => [page.node(draft, element)];
    if (tag === "svg") return [];
    if (isDialog(element)) {
      const id = page.idOf(element, "dialog");
      let children = this.box(element);
      while (children.length === 1 && (children[0]?.kind === "dialog" || children[0]?.kind === "card"))
        children = [
          ...(children[0].label ? [page.node({ kind: "heading", level: 2, text: children[0].label })] : []),
          ...children[0].children,
        ];
      const title = allNodes(children.slice(0, 1)).find((node) => node.kind === "heading");
      const open =
        (tag === "dialog" ? has(element, "open") : !page.styles.isHidden(element) && !page.opened.has(element)) ||
        undefined;
      const rest =
        children[0] === title
          ? children.slice(1)
          : children[0]?.kind === "row" && title
            ? children
                .slice(1)
                .concat(children[0].children.filter((each) => each !== title && (each.kind !== "button" || each.label)))
            : children;
      return [
        defined({
          id,
          kind: "dialog",
          label: title?.text ?? attribute(element, "aria-label"),
          open,
          children: rest,
          place: placeOf(element),
        }),
      ];
    }
    const isRich = () => descendants(element).some(isBlock) && page.text(element).length > 0;
    if (isButtonInput(element) || (isButton(element) && !descendants(element).some(isControl)))
      return [readButton(element, page)];
    if (tag === "a") {
      const hasPicture = descendants(element).some((each) => each.tagName === "img" || page.isLogo(each));
      if (!isRich() && !hasPicture)
        return page.text(element) || page.nameOf(element) || page.iconIn(element) ? [readLink(element, page)] : [];
      const nodes = this.box(element);
      const [only] = nodes;
      const actions = page.actionsOf(element);
      return only && actions
        ? [{ ...(nodes.length === 1 && !only.actions ? only : page.node({ kind: "stack", children: nodes })), actions }]
        : nodes;
    }
    if (roleOf(element) === "tablist") return readTabs(element, this);
    if (tag === "table") return readTable(element, this);
    if (tag === "dl") return readTerms(element, this);
    if (/^(ul|ol|nav|menu)$/.test(tag) || isMenu(element)) return readList(element, this, isMenu(element));
    if (tag === "form") return one({ kind: "form", children: this.box(element) });
    if (tag !== "details" && tag !== "fieldset" && roleOf(element) !== "radiogroup") return undefined;
    const title = childElements(element).find(({ tagName }) => tagName === "summary" || tagName === "legend");
    const label = (title ? page.text(title) : attribute(element, "aria-label")) || undefined;
    const children = this.box(element, title);
    if (tag === "details")
      return one({
        kind: "accordion",
        children: [page.node({ kind: "pane", label, open: has(element, "open") || undefined, children })],
      });
    const [only] = children;
    const group = only && isBox(only) && only.children.length === 1 ? only.children[0] : only;
    if (children.length === 1 && group?.kind === "radio" && !group.label) return [defined({ ...group, label })];
    return label ? one({ kind: "section", label, children }) : children;
  }
}

/** `most` is the limit on the HTML's length. */
export function readPage(html: string, losses: Losses, most?: number): Page {
  const root = parseHtml(html, most);
  const page = new Document(root, losses);
  const body = childElements(root).at(-1) ?? root;
  const children = new PageReader(page).box(body);
  const [only] = children;
  if (!only) throw new UserError("EMPTY_HTML", "The HTML has nothing to show: no text, control or component.");
  const ids = new Set(allNodes(children).map(({ id }) => id));
  const isSound = (action: object) => !("target" in action) || ids.has(String(action.target));
  // A dialog inside something hidden is gone, and so is the way to it.
  for (const node of allNodes(children))
    for (const holder of [
      node,
      ...("entries" in node ? allEntries(node.entries) : node.kind === "text" ? (node.links ?? []) : []),
    ])
      if (holder.actions) holder.actions = holder.actions.filter(isSound);
  if (children.length === 1 && only.kind !== "dialog" && only.kind !== "menu") only.id = "root";
  markSubmits(children);
  const title = page.all.find(({ tagName }) => tagName === "title");
  return defined({
    id: "default",
    title: tidy(title?.childNodes.map((child) => rawText(child)).join("") ?? "") || undefined,
    children,
  });
}

export const read: Reader = (text, losses) => ({ valid: true, screen: screenOf(readPage(text, losses)) });
