export interface LayoutProblem {
  /**
   * `clipped`: cut off by a box around it, or by an ellipsis. `overflows`: sticks out of its box or the screen.
   * `scrolls`: partly behind a scroll bar. `squeezed`: so narrow that a short word breaks over lines.
   */
  kind: "clipped" | "overflows" | "scrolls" | "squeezed";
  /** The nearest `data-source` attribute, or else the tag. */
  element: string;
  text: string;
  side: "right" | "left" | "bottom" | "top";
  pixels: number;
}

/**
 * Runs in the page, and gives `LayoutProblem[]`. It is text, because a bundler may add helpers to a function.
 * Each box is blamed once a side, for the content that passes it furthest. `data-layout-ignore` exempts a subtree.
 */
export const FIND_LAYOUT_PROBLEMS = `(() => {
  const TOLERANCE = 2;
  const worst = new Map();
  const up = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const name = (element) => {
    for (let at = element; at; at = up(at)) if (at.dataset?.source) return at.dataset.source;
    return element.localName;
  };
  const blame = (box, kind, side, pixels, element, text) => {
    const sides = worst.get(box) ?? worst.set(box, {}).get(box);
    if (sides[side]?.pixels >= Math.round(pixels)) return;
    sides[side] = { kind, element: name(element), text: text.trim().replace(/\\s+/g, " ").slice(0, 60), side, pixels: Math.round(pixels) };
  };
  const check = (rect, element, text, boxes) => {
    if (rect.width === 0 || rect.height === 0) return;
    for (const [axis, sides] of [["x", ["right", "left"]], ["y", ["bottom", "top"]]]) {
      for (let box = boxes; box; box = box.outer) {
        const overflow = box[axis];
        const past = (side) => (side === "right" || side === "bottom" ? rect[side] - box.rect[side] : box.rect[side] - rect[side]);
        // A line's box is taller than its letters.
        const slack = axis === "y" ? Math.max(TOLERANCE, Math.min(rect.height, 48) / 4) : TOLERANCE;
        const side = sides.find((each) => past(each) > slack);
        const kind = overflow === "visible" ? "overflows" : overflow === "hidden" || overflow === "clip" ? "clipped" : "scrolls";
        if (side && (kind !== "overflows" || !box.floats)) {
          blame(box.element, kind, side, past(side), element, text);
          break;
        }
        if (kind === "scrolls") break;
      }
    }
  };
  const range = document.createRange();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const widthOf = (text, style) => {
    pen.font = [style.fontStyle, style.fontWeight, style.fontSize, style.fontFamily].join(" ");
    pen.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
    return pen.measureText(style.textTransform === "uppercase" ? text.toUpperCase() : text).width;
  };
  // An ellipsis hides letters for want of a single pixel, and text that CSS generates has no range to measure.
  const checkEllipsis = (element, style) => {
    const cuts = (each) => each.textOverflow === "ellipsis" && each.overflowX !== "visible";
    const lost = element.scrollWidth - element.clientWidth;
    if (cuts(style) && lost > 0 && element.textContent.trim()) blame(element, "clipped", "right", lost, element, element.textContent);
    for (const part of element.localName.includes("-") || element.matches("button, a") ? ["::before", "::after"] : []) {
      const own = getComputedStyle(element, part), text = /^"(.+)"$/.exec(own.content)?.[1];
      const short = text && cuts(own) && /pre$|nowrap/.test(own.whiteSpace) && widthOf(text, own) - parseFloat(own.width);
      if (short > 0.5) blame(element, "clipped", "right", Math.ceil(short), element, text);
    }
  };
  const checkWords = (node, element, style) => {
    if (range.getClientRects().length < 2) return;
    const room = range.getBoundingClientRect().width;
    for (const word of [...node.data.slice(0, 200).matchAll(/(?<!\\S)[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d$€£%.,]{2,12}(?!\\S)/gu)]) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1 && style.hyphens !== "auto")
        return blame(element, "squeezed", "right", Math.max(1, widthOf(word[0], style) - room), element, node.data);
    }
  };
  const screen = { element: document.documentElement, x: "visible", y: "visible", rect: { left: 0, top: -Infinity, right: innerWidth, bottom: Infinity } };
  const stack = [[document.body, screen]];
  while (stack.length > 0) {
    let [element, boxes] = stack.pop();
    const style = getComputedStyle(element);
    if (style.display === "none" || style.opacity === "0" || element.hasAttribute("data-layout-ignore")) continue;
    const rect = element.getBoundingClientRect();
    const clips = style.overflowX !== "visible" || style.overflowY !== "visible";
    // Text for screen readers, and what is folded away, is hidden on purpose.
    if (clips && style.display !== "contents" && (rect.width <= 1 || rect.height <= 1)) continue;
    const shown = style.visibility === "visible";
    if (style.position === "fixed") boxes = screen;
    else if (style.position === "absolute") boxes = floating(boxes);
    const isLeaf = element.matches("input, textarea, select, img, svg, canvas, video, progress");
    if (isLeaf && shown) check(rect, element, String(element.value || element.placeholder || element.alt || ""), boxes);
    if (isLeaf) continue;
    if (shown) checkEllipsis(element, style);
    const isDrawn = style.borderRightWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
    if ((clips || isDrawn) && element !== document.body && !/^(inline|contents)$/.test(style.display)) {
      boxes = { element, rect, x: style.overflowX, y: style.overflowY, outer: boxes };
    }
    const folded = element.localName === "details" && !element.open;
    const assigned = element.assignedNodes?.({ flatten: true });
    for (const child of assigned?.length ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (folded && child.localName !== "summary") continue;
      if (child.nodeType === Node.ELEMENT_NODE) stack.push([child, boxes]);
      if (child.nodeType !== Node.TEXT_NODE || !shown || !child.data.trim()) continue;
      range.selectNodeContents(child);
      check(range.getBoundingClientRect(), element, child.data, boxes);
      checkWords(child, element, style);
    }
  }
  // A menu or a badge is placed outside its parents on purpose; only a box that cuts it counts.
  function floating(box) {
    return box.outer ? { ...box, floats: true, outer: floating(box.outer) } : box;
  }
  // A page that is drawn in several states has the same problem in each.
  const distinct = new Map([...worst.values()].flatMap(Object.values).map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].sort((a, b) => b.pixels - a.pixels);
})()`;
