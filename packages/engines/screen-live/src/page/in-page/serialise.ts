// This runs in the page, as text. It can use only its arguments.
import type { controlsOf } from "./controls.ts";
import type { Keys } from "./find.ts";
import type { iconOf } from "./icons.ts";
import type { looksOf } from "./looks.ts";

interface Site {
  /** The tags around it, as they were written out. */
  inside: string[];
  share?: number;
}

/**
 * What the browser shows, as plain HTML for the markup reader: shadow trees are flattened, hidden things left out, and
 * layout is written as measured. Null when the page is past the limits.
 */
export function serialise(
  keys: Keys,
  makeLooks: typeof looksOf,
  makeControls: typeof controlsOf,
  nameIcon: typeof iconOf,
  limits: { elements: number; characters: number; within?: string; ignore?: string[] },
): string | null {
  const [looks, controls] = [makeLooks(), makeControls()];
  const KEPT =
    /^(id|class|role|for|type|name|href|src|alt|title|placeholder|value|min|max|step|minlength|maxlength|pattern|rows|colspan|required|disabled|readonly|multiple|open|method|novalidate|aria-.*|data-(slot|variant|active|lucide|feather))$/;
  const LEAF = /^(img|input|hr|br|svg|canvas|video|audio|iframe|object|progress|meter)$/;
  const TABLE_PARTS: Record<string, string> = {
    table: "table",
    grid: "table",
    treegrid: "table",
    row: "tr",
    columnheader: "th",
    rowheader: "td",
    cell: "td",
    gridcell: "td",
  };
  const SPOKEN = "position:absolute;clip:rect(0,0,0,0)";
  const LEFT_OUT = ["nextjs-portal, next-route-announcer, #screen-marks", ...(limits.ignore ?? [])].join();
  // A frame has classes of its own, so `instanceof` would not know its nodes.
  const isElement = (node: Node): node is Element => node.nodeType === 1;
  const isText = (node: Node): node is Text => node.nodeType === 3;
  const keyOf = (element: Element) => String(keys.keyOf(element));
  const framed = (element: Element) => (element as HTMLIFrameElement).contentDocument?.body;
  let [count, length] = [0, 0];

  function safe(text: string): string {
    length += text.length;
    return length > limits.characters ? "" : text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }

  function childrenOf(element: Element): Node[] {
    const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes({ flatten: true }) : [];
    const own = assigned.length > 0 ? assigned : [...(element.shadowRoot ?? framed(element) ?? element).childNodes];
    if (element.matches("details:not([open])")) return own.filter((each) => each.nodeName === "SUMMARY");
    const isMereWrapper = (each: Node): each is Element =>
      isElement(each) &&
      each.matches("div:not([role]), span:not([role]), slot") &&
      getComputedStyle(each).display === "contents";
    return own.flatMap((each) => (isMereWrapper(each) ? childrenOf(each) : [each]));
  }

  function inShownOrder(children: Node[], style: CSSStyleDeclaration): Node[] {
    if (!/flex|grid/.test(style.display)) return children;
    const order = new Map(children.map((each) => [each, isElement(each) ? Number(getComputedStyle(each).order) : 0]));
    const sorted = children.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
    return /flex/.test(style.display) && style.flexDirection.endsWith("reverse") ? sorted.reverse() : sorted;
  }

  /** Words that a stylesheet adds, as web components often do. An icon font's signs are no letters. */
  function generated(element: Element, part: string): string {
    const { content, display } = getComputedStyle(element, part);
    const text = /^"(\P{L}*\p{L}.*|\d+|[✓✔✗✘])"$/u.exec(content)?.[1];
    return text && display !== "none" ? ` ${safe(text.replace(/\\(.)/g, "$1"))} ` : "";
  }

  function tagOf(element: Element, style: CSSStyleDeclaration, { inside }: Site): string {
    const [name, role] = [element.localName, element.getAttribute("role") ?? ""];
    const plain = style.display === "inline" ? "span" : "div";
    const type = controls.typeOf(element);
    if (type) return type === "textarea" ? type : "input";
    if (/(^|-)icon(-|$)/.test(name)) return "i";
    if (framed(element)?.hasChildNodes()) return "div";
    const part = Object.hasOwn(TABLE_PARTS, role) ? TABLE_PARTS[role] : undefined;
    if (part && (part === "table" || inside.at(-1) === (part === "tr" ? "table" : "tr"))) return part;
    if (name === "table" && /^(none|presentation)$/.test(role)) return "div";
    // The parser would move or drop these where they stand.
    if (
      /^(t[rdh]|thead|tbody|tfoot|caption)$/.test(name) &&
      !/^(table|thead|tbody|tfoot|tr)$/.test(inside.at(-1) ?? "")
    )
      return "div";
    if (/^(a|button|form)$/.test(name) && inside.includes(name)) return plain;
    if (name === "p" && element.querySelector(":not(a, span, b, i, em, strong, small, code, br, svg, svg *)"))
      return "div";
    if (name === "a" && !element.hasAttribute("href") && style.cursor !== "pointer") return plain;
    if (role === "link" || (!role && /^(div|span|a)$/.test(name) && controls.isScripted(element, style)))
      return inside.includes("a") ? plain : "a";
    if (role === "navigation" || role === "list" || role === "listitem")
      return { navigation: "nav", list: "ul", listitem: "li" }[role];
    return name.includes("-") || name === "body" ? (inside.includes("p") ? "span" : plain) : name;
  }

  function write(node: Node, site: Site): string {
    if (isText(node)) return safe(node.data);
    if (!isElement(node) || node.matches(LEFT_OUT) || count > limits.elements) return "";
    const style = getComputedStyle(node);
    let presence = looks.presence(node, style);
    if (presence !== "shown" && controls.isBehindLabel(node)) presence = "spoken";
    if (presence === "hidden") return "";
    count++;
    const icon = nameIcon(node, style);
    if (icon && node.localName !== "svg") return ` <i data-lucide="${safe(icon)}" data-measured="${keyOf(node)}"></i> `;
    const options = controls.optionsOf(node);
    const tag = options ? "select" : tagOf(node, style, site);
    const children = LEAF.test(tag) || options || tag === "textarea" ? [] : inShownOrder(childrenOf(node), style);
    // Between a table of roles and its rows, a wrapper has no place.
    if (/^(table|tr)$/.test(site.inside.at(-1) ?? "") && !/^(t[rdh]|thead|tbody|tfoot|caption)$/.test(tag))
      return children.map((child) => write(child, site)).join("");

    const hasWords = children.some((each) => isText(each) && each.data.trim());
    const { css, shares } = looks.arrangement(style, children.filter(isElement), hasWords);
    const attributes: Record<string, string | null> = {};
    for (const { name, value } of node.attributes) if (KEPT.test(name)) attributes[name] = value;
    const isInRegion = site.inside.some((each) => /^(header|aside|main|dialog|complementary|banner)$/.test(each));
    const region =
      /^(div|nav|ul|section)$/.test(tag) && !isInRegion && !/dialog/.test(attributes.role ?? "")
        ? looks.regionOf(node, style)
        : undefined;
    const inside = [...site.inside, ...(region ? [region] : []), tag];
    const content = options
      ? options.map(
          ({ label, value, isChosen }) =>
            `<option value="${safe(value)}"${isChosen ? " selected" : ""}>${safe(label)}</option>`,
        )
      : tag === "textarea"
        ? [safe(String(Reflect.get(node, "value") ?? node.textContent))]
        : [
            generated(node, "::before"),
            ...children.map((child) => write(child, { inside, share: shares.get(child as Element) })),
            generated(node, "::after"),
          ];
    const inner = content.join("");
    const isBlank =
      tag === "div" && !attributes.role && !/>\s*[^<\s]|^\s*[^<\s]|<(?!\/|(div|span|i|b) )|role=/.test(inner);
    const { width, height } = node.getBoundingClientRect();
    Object.assign(attributes, controls.stateOf(node), {
      "data-measured": keyOf(node),
      style:
        presence === "spoken"
          ? SPOKEN
          : [css, looks.cssOf(node, style), site.share && `width:${site.share}%`].filter(Boolean).join(";"),
      ...(icon && { "data-lucide": icon }),
      ...(looks.isPill(node, style) && { "data-slot": "badge" }),
      ...(isBlank && looks.isDrawing(node) && { role: "img" }),
      ...((LEAF.test(tag) || isBlank) &&
        height > 0 && { width: `${Math.round(width)}`, height: `${Math.round(height)}` }),
    });
    const written = Object.entries(attributes).map(([name, value]) =>
      value === null ? "" : ` ${name}="${safe(value)}"`,
    );
    const html = `<${tag}${written.join("")}>${inner}${/^(img|input|hr|br)$/.test(tag) ? "" : `</${tag}>`}`;
    if (region) return `<div role="${region}" data-measured="${keyOf(node)}">${html}</div>`;
    return style.display === "inline" ? html : ` ${html} `;
  }

  const roots = [...document.querySelectorAll(limits.within ?? "body")].filter(
    (each) => !each.parentElement?.closest(limits.within ?? "body"),
  );
  const body = roots.map((root) => write(root, { inside: [] })).join("");
  return count > limits.elements || length > limits.characters
    ? null
    : `<!doctype html><title>${safe(document.title)}</title><body>${body}`;
}
