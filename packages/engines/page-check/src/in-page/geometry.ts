export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
export type Side = keyof Rect;
export type Point = [x: number, y: number];

export const widthOf = (rect: Rect) => rect.right - rect.left;
export const heightOf = (rect: Rect) => rect.bottom - rect.top;
export const areaOf = (rect: Rect) => Math.max(0, widthOf(rect)) * Math.max(0, heightOf(rect));
export const plainRect = ({ left, top, right, bottom }: Rect): Rect => ({ left, top, right, bottom });

/** A point at these shares of the width and the height. */
export const pointIn = (rect: Rect, across = 0.5, down = 0.5): Point => [
  rect.left + widthOf(rect) * across,
  rect.top + heightOf(rect) * down,
];

export const holds = (rect: Rect, [x, y]: Point) =>
  x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;

export const intersection = (a: Rect, b: Rect): Rect => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** How much of `rect` lies under `other`, from 0 to 1. */
export const shareOf = (rect: Rect, other: Rect) => areaOf(intersection(rect, other)) / (areaOf(rect) || 1);

/** By how many pixels `rect` passes that side of `limit`. */
export const past = (rect: Rect, limit: Rect, side: Side) =>
  side === "right" || side === "bottom" ? rect[side] - limit[side] : limit[side] - rect[side];

const BAND = 64;
const MOST_BANDS = 64;

/** Finds what lies near a rectangle without looking at everything. */
export class RectIndex<Each extends { rect: Rect }> {
  private readonly bands = new Map<number, Each[]>();
  private readonly tall: Each[] = [];

  constructor(items: Iterable<Each> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Each): void {
    const [first, last] = [Math.floor(item.rect.top / BAND), Math.floor(item.rect.bottom / BAND)];
    if (last - first > MOST_BANDS) this.tall.push(item);
    else for (let band = first; band <= last; band++) this.bands.get(band)?.push(item) ?? this.bands.set(band, [item]);
  }

  /** What crosses the middle line of `rect`, and meets it. */
  across(rect: Rect): Each[] {
    const near = this.bands.get(Math.floor(pointIn(rect)[1] / BAND)) ?? [];
    const meets = (each: Each) => areaOf(intersection(each.rect, rect)) > 0;
    return [...near.filter(meets), ...this.tall.filter(meets)];
  }
}
