import { iconsJson } from "../../generated/icons.ts";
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

/** The SVG shapes of a Lucide icon, on a 24 by 24 grid. */
export function iconShapes(name: string): string | undefined {
  const find = (key: string) => lookUp(allDrawings(), lookUp(ALIASES, key) ?? key);
  return (
    find(name) ??
    find(
      name
        .replace(/([a-z])(?=[A-Z\d])|([A-Z])(?=[A-Z][a-z])/g, "$1$2-")
        .replace(/[_ ]/g, "-")
        .toLowerCase(),
    )
  );
}
