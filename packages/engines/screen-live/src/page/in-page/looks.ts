// This runs in the page, as text. It can use nothing from outside itself.

/** What an element's styles and box say of it. */
export function looksOf() {
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const isPainted = (style: CSSStyleDeclaration) =>
    style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
  const isOutlined = (style: CSSStyleDeclaration) =>
    [style.borderTopWidth, style.borderRightWidth, style.borderBottomWidth, style.borderLeftWidth].every(
      (each) => each !== "0px",
    );

  /** `spoken` is for screen readers only. */
  function presence(element: Element, style: CSSStyleDeclaration): "shown" | "spoken" | "hidden" {
    if (style.display === "contents") return "shown";
    if (!element.checkVisibility({ visibilityProperty: true })) return "hidden";
    const box = boxOf(element);
    const isClipped = /^rect\((0|1)px,? (0|1)px/.test(style.clip) || /inset\((50|100)%/.test(style.clipPath);
    if (isClipped || box.right + scrollX < -900) return "spoken";
    const isFlat =
      (box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible");
    if (isFlat && element !== document.body && element.localName !== "hr")
      return box.width <= 1 && box.height <= 1 ? "spoken" : "hidden";
    // A folded panel may keep its padding.
    const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
    if (style.overflowY === "hidden" && box.height <= Math.min(padding, 32) && element.children.length > 0)
      return "hidden";
    // What fades in on scrolling is a part of the page.
    const isWaiting = box.top > innerHeight && /static|relative/.test(style.position);
    if (style.opacity === "0" && !isWaiting) return "hidden";
    const isAside =
      box.width > 0 &&
      (box.right + scrollX <= 0 || (box.bottom + scrollY <= 0 && /fixed|absolute/.test(style.position)));
    const isBeyond = style.position === "fixed" && (box.left >= innerWidth || box.top >= innerHeight);
    return isAside || isBeyond ? "hidden" : "shown";
  }

  /** The landmark that a box with no such tag is, by where it stands. */
  function regionOf(element: Element, style: CSSStyleDeclaration): string | undefined {
    const box = boxOf(element);
    const isColumn = box.width >= 48 && box.width <= Math.min(360, innerWidth / 3) && box.height >= innerHeight * 0.7;
    const isBar = box.top + scrollY <= 1 && box.height >= 36 && box.height <= 120 && box.width >= innerWidth * 0.7;
    if (!isColumn && !isBar) return undefined;
    const controls = element.querySelectorAll("a, button").length;
    if (isColumn) return box.left <= 1 && box.top + scrollY < 200 && controls >= 2 ? "complementary" : undefined;
    const isSetOff = isPainted(style) || style.borderBottomWidth !== "0px" || element.localName === "nav";
    return isSetOff && controls >= 1 ? "banner" : undefined;
  }

  /** How the children stand: the container's style, and each child's share of a row. */
  function arrangement(style: CSSStyleDeclaration, children: Element[], hasWords: boolean) {
    const shares = new Map<Element, number>();
    if (/^(inline|table.*)$/.test(style.display)) return { css: `display:${style.display}`, shares };
    const isFlexible = /flex|grid/.test(style.display);
    const cells = children
      .map((child) => ({ child, box: boxOf(child), style: getComputedStyle(child) }))
      .filter(({ box, style }) => box.width > 0 && !/absolute|fixed/.test(style.position));
    const top = cells[0]?.box;
    const line = cells.filter(
      ({ box }, at) => top && (at === 0 || (box.top < top.bottom - 1 && box.bottom > top.top + 1)),
    );
    const isWrapped = cells.some(
      ({ box }, at) =>
        at > 0 && box.top < (cells[at - 1]?.box.bottom ?? 0) - 1 && box.left >= (cells[at - 1]?.box.right ?? 0) - 1,
    );
    const isRun = !isFlexible && (hasWords || cells.every((cell) => cell.style.display === "inline"));
    const isRow =
      !isRun &&
      // What is positioned elsewhere stands beside nothing.
      (hasWords || cells.length > 1) &&
      (isWrapped ||
        (/flex/.test(style.display) && style.flexDirection.startsWith("row") && line.length === cells.length));
    if (!isRow) return { css: isFlexible ? "display:flex;flex-direction:column" : `display:${style.display}`, shares };
    const left = Math.min(...cells.map(({ box }) => box.left));
    const span = Math.max(...cells.map(({ box }) => box.right)) - left;
    const filled = line.reduce((sum, { box }) => sum + box.width, 0);
    if (filled >= span * 0.8 && span >= 280 && cells.every(({ box }) => box.width >= 100 && box.height >= 48))
      for (const { child, box } of cells) shares.set(child, Math.min(100, Math.round((box.width / filled) * 100)));
    const wrap = line.length < cells.length ? ";flex-wrap:wrap" : "";
    const justify = filled < span * 0.6 && span > 280 ? "space-between" : style.justifyContent;
    return { css: `display:flex;justify-content:${justify}${wrap}`, shares };
  }

  /** A narrow form or card that stands alone in the middle of a much wider box. */
  function isCentred(element: Element, isCard: boolean): boolean {
    const [box, around] = [boxOf(element), element.parentElement];
    if (!around || box.width < 240 || box.width > 960 || box.height < 120) return false;
    const [left, right] = [box.left - boxOf(around).left, boxOf(around).right - box.right];
    if (left < 100 || Math.abs(left - right) > 20) return false;
    const isBeside = (other: DOMRect) =>
      other.width > 8 &&
      other.right > 0 &&
      other.top < box.bottom &&
      other.bottom > box.top &&
      (other.right <= box.left + 1 || other.left >= box.right - 1);
    return (isCard || !!element.querySelector("input, .card")) && ![...around.children].map(boxOf).some(isBeside);
  }

  /** The styles that tell a card, a title and a row's growing cell. */
  function cssOf(element: Element, style: CSSStyleDeclaration): string {
    const { width, height } = boxOf(element);
    const isRaised = /rgba?\((?!0, 0, 0, 0\))/.test(style.boxShadow) && style.borderRadius !== "0px";
    const isCard = (isOutlined(style) || isRaised) && width >= 120 && height >= 60 && width < innerWidth;
    return [
      isCard && "border:1px;padding:1px",
      isCentred(element, isCard) && `max-width:${Math.round(width)}px;margin-inline:auto`,
      Number.parseFloat(style.fontSize) >= 22 && `font-size:${style.fontSize}`,
      Number(style.fontWeight) >= 600 && "font-weight:bold",
      style.textAlign === "center" && "text-align:center",
      style.flexGrow !== "0" && "flex-grow:1",
      element.matches("svg, img") && `width:${Math.round(width)}px`,
    ]
      .filter(Boolean)
      .join(";");
  }

  /** A box with no words that is drawn with styles, such as a background picture or a chart of bars. */
  function isDrawing(element: Element): boolean {
    const { width, height } = boxOf(element);
    if (width < 48 || height < 48 || width * height >= innerWidth * innerHeight) return false;
    const isDrawn = (each: Element) => isPainted(getComputedStyle(each)) || isOutlined(getComputedStyle(each));
    return !/absolute|fixed/.test(getComputedStyle(element).position) && [element, ...element.children].some(isDrawn);
  }

  /** A word or two on a small rounded ground, which is a badge whatever its classes are. */
  function isPill(element: Element, style: CSSStyleDeclaration): boolean {
    if (!/^(span|div|small)$/.test(element.localName) || style.borderRadius === "0px" || element.hasAttribute("role"))
      return false;
    const { width, height } = boxOf(element);
    const isSmall = height >= 12 && height <= 28 && width <= 160 && Number.parseFloat(style.fontSize) <= 14;
    const words = isSmall ? element.textContent.trim() : "";
    const isInitials = /^\p{Lu}{1,2}$/u.test(words) && Math.abs(width - height) < 2;
    const isAll = element.closest("a, button")?.textContent.trim() === words;
    return (
      !!words &&
      !isInitials &&
      !isAll &&
      (isPainted(style) || isOutlined(style)) &&
      !element.querySelector("a, button, input, span span")
    );
  }

  return { presence, regionOf, arrangement, cssOf, isDrawing, isPill };
}
