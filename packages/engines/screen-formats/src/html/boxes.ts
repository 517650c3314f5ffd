import { allNodes, has, isBox, type Node } from "@core/screen";
import { asStat, type Draft, isCardRow } from "../shared/recognise.ts";
import { type Document, roleOf } from "./document.ts";
import { attribute, type Child, closest, type Element, hasClass, isElement, measuredKey } from "./dom.ts";
import { joinRadios } from "./fields.ts";
import { pixelsOf } from "./styles.ts";

/** The nodes that one child of a box gave. */
export type Cell = [nodes: Node[], source: Child | undefined];

const REGIONS: Record<string, "header" | "footer" | "main" | "sidebar"> = {
  header: "header",
  banner: "header",
  footer: "footer",
  contentinfo: "footer",
  main: "main",
  aside: "sidebar",
  complementary: "sidebar",
};
const JUSTIFY = { between: "between", center: "center", end: "end", around: "around", evenly: "around" } as const;

function isCard(element: Element, page: Document): boolean {
  if (hasClass(element, /^(card|panel|box|tile|[\w-]+-(card|box))$/) || attribute(element, "data-slot") === "card")
    return true;
  const style = page.styles.of(element);
  const isOutlined =
    /^[1-9]|^0?\.\d|^var/.test(style.border ?? style["border-width"] ?? "") ||
    !/^(none)?$/.test(style["box-shadow"] ?? "");
  return isOutlined && /[1-9]/.test(style.padding ?? "") && /^(div|article|section|li|a|form)$/.test(element.tagName);
}

/** A card's or an article's own header is not the page's. */
function regionOf(element: Element, page: Document) {
  const name =
    roleOf(element) ??
    (hasClass(element, /^([a-z]+-)?sidebar$/) && element.tagName !== "body" ? "aside" : element.tagName);
  const region = Object.hasOwn(REGIONS, name) ? REGIONS[name] : undefined;
  const isInner = (each: Element) =>
    /^(article|section|dialog|aside|li|blockquote)$/.test(each.tagName) ||
    (region !== "sidebar" && each.tagName === "main") ||
    isCard(each, page);
  return region === "main" || !region || !closest(element, isInner) ? region : undefined;
}

function tracksOf(template: string): number {
  const repeat = /repeat\(\s*(\d+|auto-f)/.exec(template)?.[1];
  return repeat
    ? Number(repeat) || 3
    : template
        .replace(/\([^()]*\)/g, "")
        .trim()
        .split(/\s+/).length;
}

/** The children of a row or a grid, each as one node with its share. */
function across(element: Element, cells: Cell[], page: Document): Draft {
  const style = page.styles.of(element);
  const tracks = /grid/.test(style.display ?? "")
    ? Math.min(12, tracksOf(style["grid-template-columns"] ?? ""))
    : undefined;
  const children = cells.map(([nodes, source]): Node => {
    const node =
      nodes.length === 1 ? (nodes[0] as Node) : page.node({ kind: "stack", children: figureIn(nodes, page) });
    const own = isElement(source) ? page.styles.of(source) : {};
    const percent = Number(
      /(?<![\d.])([\d.]+)%$/.exec(own.width ?? "")?.[1] ??
        /(?<![\d.])([\d.]+)%$/.exec(own["flex-basis"] ?? own.flex ?? "")?.[1],
    );
    const share = tracks
      ? (Number(/span (\d+)/.exec(own["grid-column"] ?? "")?.[1] ?? 1) * 12) / tracks
      : (percent * 12) / 100;
    if (share >= 1 && (share < 12 || tracks || style["flex-wrap"] === "wrap"))
      return { ...node, span: { md: Math.min(12, Math.round(share)) } };
    const width = pixelsOf(own.width);
    if (width && width >= 120 && isBox(node)) return { ...node, width };
    return Number.parseFloat(own["flex-grow"] ?? own.flex ?? "") > 0 || percent === 100 ? { ...node, grow: 1 } : node;
  });
  const shares = new Set(children.map(({ span }) => span?.md));
  const [share] = shares;
  if (shares.size === 1 && share)
    return share === 12
      ? { kind: "stack", children: children.map(withoutSpan) }
      : { kind: "grid", columns: tracks ?? Math.round(12 / share), children: children.map(withoutSpan) };
  if (isCardRow(children)) return { kind: "grid", columns: children.length, children };
  const justify = Object.entries(JUSTIFY).find(([word]) => style["justify-content"]?.endsWith(word))?.[1];
  const wrap = style["flex-wrap"] === "wrap" || !!tracks || undefined;
  return {
    kind: "row",
    gap: children.some(({ kind }) => kind === "sidebar") ? undefined : 16,
    justify,
    wrap,
    children: joinRadios(children),
  };
}

const withoutSpan = ({ span: _, ...node }: Node) => node as Node;
const figureIn = (nodes: Node[], page: Document) => asStat(nodes, (label) => page.names.of("stat", label));

/** A box's nodes as its styles arrange them. One that only wraps them gives them as they are. */
export function arrange(element: Element, cells: Cell[], page: Document): Node[] {
  const style = page.styles.of(element);
  const isFlexRow = /flex/.test(style.display ?? "") && !/column/.test(style["flex-direction"] ?? "");
  const isLine = style.display === "inline" && cells.every(([[first]]) => first && !isBox(first));
  const isGrid = /grid/.test(style.display ?? "") && tracksOf(style["grid-template-columns"] ?? "") > 1;
  let nodes = joinRadios(cells.flatMap(([each]) => each));
  const isShell = nodes.some(({ kind }) => kind === "sidebar") && nodes.some(({ kind }) => kind !== "sidebar");
  const region = regionOf(element, page);
  if (isShell) nodes = shellOf(nodes, page);
  else if ((isFlexRow || isGrid || isLine) && cells.length > 1 && nodes.length > 1) {
    const row = across(element, cells, page);
    if ((region === "header" || region === "footer") && row.kind === "row")
      return [page.node({ ...row, kind: region, wrap: undefined } as Draft, element)];
    nodes =
      row.kind === "stack" ? row.children : [page.node(row, region || isCard(element, page) ? undefined : element)];
  }
  if (nodes.length === 0) return [];
  if (region) {
    const isStacked = (region === "header" || region === "footer") && nodes.length > 1 && nodes.some(isBox);
    const [only] = nodes;
    if (only?.kind === region && nodes.length === 1) return nodes;
    return [
      page.node(
        { kind: region, children: isStacked ? [page.node({ kind: "stack", grow: 1, children: nodes })] : nodes },
        element,
      ),
    ];
  }
  if (
    !isCard(element, page) ||
    (nodes.length === 1 &&
      /^(card|input|select|button|table)$/.test(nodes[0]?.kind ?? "") &&
      !hasClass(element, /card/))
  )
    return nodes;
  const content = figureIn(nodes, page);
  const [title, ...rest] = content;
  const isTitled = title?.kind === "heading" && rest.length > 0;
  return [
    page.node({ kind: "card", label: isTitled ? title.text : undefined, children: isTitled ? rest : content }, element),
  ];
}

/** A narrow box that a browser found in the middle of a wide one keeps its width. */
export function centred(element: Element, nodes: Node[], page: Document): Node[] {
  const style = page.styles.of(element);
  const width = measuredKey(element) && style["margin-inline"] === "auto" && pixelsOf(style["max-width"]);
  const [only] = nodes;
  if (!width || !only || nodes.some((node) => has(node, "overlay") || (has(node, "region") && nodes.length > 1)))
    return nodes;
  if (has(only, "region") && isBox(only)) return [{ ...only, children: centred(element, only.children, page) }];
  const box = nodes.length === 1 && only.kind === "card" ? only : page.node({ kind: "stack", children: nodes });
  return [page.node({ kind: "row", justify: "center", children: [{ ...box, width }] })];
}

/** A sidebar stands beside the content, whichever way the styles put it there. A header and a footer stay above and below. */
function shellOf(nodes: Node[], page: Document): Node[] {
  const start = nodes.findIndex(({ kind }) => kind !== "header");
  const end = nodes.findLastIndex(({ kind }) => kind !== "footer" && kind !== "dialog") + 1;
  const middle = nodes.slice(start, end);
  const rest = middle.filter(({ kind }) => kind !== "sidebar");
  const [only] = rest;
  if (!only) return nodes;
  const top = rest.findIndex(({ kind }) => kind !== "header");
  const needsMain = top >= 0 && !allNodes(rest).some(({ kind }) => kind === "main");
  const parts = needsMain ? [...rest.slice(0, top), page.node({ kind: "main", children: rest.slice(top) })] : rest;
  const [first] = parts;
  const content =
    first && parts.length === 1 && isBox(first) ? first : page.node({ kind: "stack", grow: 1, children: parts });
  const children = middle.flatMap((node) => (node === only ? content : node.kind === "sidebar" ? node : []));
  return [...nodes.slice(0, start), page.node({ kind: "row", children }), ...nodes.slice(end)];
}
