export interface LayoutProblem {
  /** `clipped`: cut off by a box around it. `overflows`: sticks out of its box or the screen. `scrolls`: partly behind a scroll bar. */
  kind: "clipped" | "overflows" | "scrolls";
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
    }
  }
  // A menu or a badge is placed outside its parents on purpose; only a box that cuts it counts.
  function floating(box) {
    return box.outer ? { ...box, floats: true, outer: floating(box.outer) } : box;
  }
  return [...worst.values()].flatMap(Object.values).sort((a, b) => b.pixels - a.pixels);
})()`;
