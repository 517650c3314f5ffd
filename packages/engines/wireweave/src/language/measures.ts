import { DEVICES } from "./choices.ts";
import type { Element, Node } from "./tree.ts";
import { VIEWPORT } from "./value-rules.ts";
import { clamp, isDimension, lookUp, numberOf, textOf } from "./values.ts";

export const SPACING_STEPS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20];
export const SIZES = {
  text: { xs: 12, sm: 14, base: 16, md: 16, lg: 18, xl: 20, "2xl": 24, "3xl": 30 },
  titleLevel: { 1: 36, 2: 30, 3: 24, 4: 20, 5: 18, 6: 16 },
  icon: { xs: 12, sm: 14, md: 16, lg: 20, xl: 24 },
  avatar: { xs: 24, sm: 32, md: 40, lg: 48, xl: 64 },
  spinner: { xs: 12, sm: 16, md: 24, lg: 32, xl: 48 },
  button: { xs: 12, sm: 14, md: 16, lg: 18, xl: 20 },
  badge: { xs: 10, sm: 12, md: 14, lg: 16, xl: 18 },
  input: { sm: 14, md: 16, lg: 18 },
};
export const FONT_WEIGHTS = { normal: 400, medium: 500, semibold: 600, bold: 700 };
export const BOARD_GAP = 64;

/** A length in pixels, unless it depends on its container. */
export function pixels(value: unknown): number | undefined {
  if (!isDimension(value)) return numberOf(value);
  if (value.unit === "px") return value.value;
  return value.unit.endsWith("em") ? value.value * 16 : undefined;
}

export function spacingPixels(value: unknown): number | undefined {
  const number = numberOf(value);
  return number !== undefined && SPACING_STEPS.includes(number) ? number * 4 : pixels(value);
}

export const sizePixels = (scale: keyof typeof SIZES, value: unknown) =>
  lookUp<number>(SIZES[scale], value) ?? pixels(value);
export const titleLevel = (node: Node) => clamp(Math.round(numberOf(node.level) ?? 1), 1, 6);

export interface Size {
  width: number;
  height: number;
}
export interface Board extends Size {
  page: Element;
  x: number;
  y: number;
}

const positive = (value: unknown) => ((pixels(value) ?? 0) > 0 ? pixels(value) : undefined);

export function pageSize(page: Node): Size {
  const viewport = VIEWPORT.exec(textOf(page.viewport));
  const [width, height] = lookUp<readonly [number, number]>(DEVICES, page.device) ?? [
    positive(viewport?.[1]) ?? 1440,
    positive(viewport?.[2]) ?? 900,
  ];
  return {
    width: positive(page.w) ?? positive(page.width) ?? width,
    height: positive(page.h) ?? positive(page.height) ?? height,
  };
}

/** Pages without `x` flow left to right. A pinned page does not move that cursor. */
export function placeBoards(pages: Element[]): Board[] {
  let cursor = 0;
  return pages.map((page) => {
    const size = pageSize(page);
    const pinned = pixels(page.x);
    const x = pinned ?? cursor;
    if (pinned === undefined) cursor += size.width + BOARD_GAP;
    return { page, ...size, x, y: pixels(page.y) ?? 0 };
  });
}
