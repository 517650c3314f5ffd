import { locate, type Target } from "./controls.ts";
import type { Rect } from "./geometry.ts";
import { frameOffset } from "./tree.ts";

export interface Mark extends Target {
  caption: string;
  isWarning?: boolean;
  /** The thing itself is absent, and belongs after this element. */
  isGap?: boolean;
}

/** Where an element is in the top window. */
export function placeOf(target: Target) {
  const element = locate(target);
  if (!element || element.localName === "body" || element.localName === "html") return undefined;
  const [{ left, top, width, height }, [x, y]] = [element.getBoundingClientRect(), frameOffset(element)];
  return width + height > 0 ? { x: left + x, y: top + y, width, height } : undefined;
}

/** Draws the marks over the page, and gives the lowest one's edge. Those with no place are listed at the top. */
export function drawMarks(marks: Mark[]): number {
  document.getElementById("screen-marks")?.remove();
  if (marks.length === 0) return 0;
  const sheet = Object.assign(document.createElement("div"), { id: "screen-marks", popover: "manual" });
  sheet.style.cssText = "all:initial;position:fixed;inset:0;pointer-events:none;overflow:hidden";
  // The page's own rules, even important ones, must not style or animate the marks.
  const layer = sheet.attachShadow({ mode: "open" });
  let lowest = 0;
  const tags: HTMLElement[] = [];
  for (const mark of marks) {
    const colour = mark.isWarning ? "#b45309" : "#dc2626";
    const place = placeOf(mark);
    const { x, y, width, height } = place ?? { x: innerWidth, y: 0, width: 0, height: 0 };
    const [left, top] = [Math.max(0, x - 3), Math.max(0, mark.isGap ? y + height + 4 : y - 3)];
    const frame = layer.appendChild(document.createElement("div"));
    frame.style.cssText = `position:absolute;left:${left}px;top:${top}px;width:${width + 2}px;height:${mark.isGap ? 0 : height + 2}px;border:2px ${mark.isGap ? "dashed" : "solid"} ${colour}`;
    const tag = frame.appendChild(Object.assign(document.createElement("div"), { textContent: mark.caption }));
    tag.style.cssText = `position:absolute;left:-2px;top:${mark.isGap || top < 20 ? 0 : -20}px;padding:0 5px;background:${colour};color:#fff;font:bold 12px/18px sans-serif;white-space:nowrap`;
    tags.push(tag);
    lowest = Math.max(lowest, top + (mark.isGap ? 20 : Math.min(height, 200)));
  }
  document.documentElement.append(sheet);
  sheet.showPopover();
  const taken: Rect[] = [];
  for (const tag of tags) {
    // A caption at the right edge would run off the picture.
    tag.style.marginLeft = `${Math.min(0, sheet.clientWidth - tag.getBoundingClientRect().right)}px`;
    const covers = (other: Rect, { left, right, top, bottom } = tag.getBoundingClientRect()) =>
      left < other.right && right > other.left && top < other.bottom && bottom > other.top;
    // It makes way by moving below its frame, or into a tall one.
    for (let row = 0; row <= taken.length * 2 && taken.some((other) => covers(other)); row++)
      tag.style.top = `calc(min(100%, 60px) + ${row * 19}px)`;
    taken.push(tag.getBoundingClientRect());
  }
  return lowest;
}
