import { type Element, mapElements } from "../jsx/tree.ts";

// biome-ignore format: a table
const STEPS = new Set([0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 72, 80, 96]);
const SPACED = /(?<=^|[ :])(-?(?:[pm][xytrbl]?|gap|size|basis|(?:m(?:in|ax)-)?[wh]))-([\d.]+)(?= |$)/g;

/** Tailwind 4 takes any number, and Tailwind 3 only those of its scale. */
export const forTailwind3 = (root: Element) =>
  mapElements(root, (element) => {
    const { className } = element.props;
    if (typeof className !== "string") return element;
    return element.with({
      className: className
        .replace(SPACED, (whole, name, step) => (STEPS.has(Number(step)) ? whole : `${name}-[${Number(step) / 4}rem]`))
        .replace(/\b(flex|grow)-([2-9]|\d\d+)\b/g, "$1-[$2]"),
    });
  });
