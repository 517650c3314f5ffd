import { iconsJson, withdrawnIcons } from "../../generated/icons.ts";
import { lookUp } from "./values.ts";

// biome-ignore format: a word list
const ALIASES: Record<string, string> = {
  home: "house", "plus-square": "square-plus", "minus-square": "square-minus", "x-square": "square-x",
  "check-square": "square-check", edit: "pencil", "edit-2": "pencil", "edit-3": "pencil-line", trash: "trash-2",
  delete: "trash-2", close: "x", hamburger: "menu", dots: "more-horizontal", "dots-vertical": "more-vertical",
  cog: "settings", gear: "settings",
};

let drawings: Record<string, string> | undefined;
function allDrawings(): Record<string, string> {
  drawings ??= JSON.parse(iconsJson) as Record<string, string>;
  return drawings;
}

export const iconNames = () => Object.keys(allDrawings());

/** Lucide's name for an icon, however it was spelt, if Lucide has it. */
export function lucideName(name: string): string | undefined {
  const kebab = name
    .replace(/([a-z])(?=[A-Z\d])|([A-Z])(?=[A-Z][a-z])/g, "$1$2-")
    .replace(/[_ ]/g, "-")
    .toLowerCase();
  return [name, kebab].map((key) => lookUp(ALIASES, key) ?? key).find((key) => lookUp(allDrawings(), key));
}

/** The SVG shapes of a Lucide icon, on a 24 by 24 grid. */
export const iconShapes = (name: string) => lookUp(allDrawings(), lucideName(name));

/** We still draw it, but Lucide's packages no longer have it. */
export const isWithdrawn = (name: string) => withdrawnIcons.includes(name);
