// This runs in the page, as text. It can use nothing from outside itself.

/** The name of an icon that no class names: a font's ligature, or a drawing of a tick, a cross or three dots. */
export function iconOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  if (/^"?material (icons|symbols)/i.test(style.fontFamily) && element.children.length === 0)
    return element.textContent.trim().replaceAll("_", "-") || undefined;
  if (element.localName !== "svg" || element.getBoundingClientRect().width > 40) return undefined;
  const SAMPLES = 12;
  const strokes = [...element.querySelectorAll<SVGGeometryElement>("path, line, polyline, circle")].filter((each) => {
    const { stroke, fill, display } = getComputedStyle(each);
    return display !== "none" && (stroke !== "none" || fill !== "none");
  });
  // Measuring an outline is slow, and these three are short.
  if (strokes.length > 3 || strokes.some((each) => (each.getAttribute("d")?.length ?? 0) > 400)) return undefined;
  const points = strokes.flatMap((each) => {
    const length = each.getTotalLength();
    return length > 0
      ? Array.from({ length: SAMPLES + 1 }, (_, at) => each.getPointAtLength((length * at) / SAMPLES))
      : [];
  });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const isDot = (each: SVGGeometryElement) =>
    Math.max(each.getBBox().width, each.getBBox().height) < Math.max(width, height) / 4;
  if (strokes.length === 3 && strokes.every(isDot)) return "ellipsis";
  if (!(width > 0 && height > 0)) return undefined;
  const spots = points.map(({ x, y }) => [(x - left) / width, (y - top) / height] as const);
  const reaches = (x: number, y: number) => spots.some((spot) => Math.hypot(spot[0] - x, spot[1] - y) < 0.25);
  const isOnDiagonals = spots.every(([x, y]) => Math.min(Math.abs(x - y), Math.abs(1 - x - y)) < 0.22);
  if (isOnDiagonals && reaches(0, 0) && reaches(1, 0) && reaches(0, 1) && reaches(1, 1)) return "x";
  const isOnTick = spots.every(([x, y]) => Math.abs(y - (x < 0.35 ? 0.5 + x / 0.7 : (1 - x) / 0.65)) < 0.3);
  return isOnTick && reaches(0, 0.5) && reaches(0.35, 1) && reaches(1, 0) ? "check" : undefined;
}
