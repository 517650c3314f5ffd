import { lucideSpellings } from "@core/html";
import { iconsJson, withdrawnIcons } from "../../generated/icons.ts";
import { lookUp } from "./values.ts";

let drawings: Record<string, string> | undefined;
function allDrawings(): Record<string, string> {
  drawings ??= JSON.parse(iconsJson) as Record<string, string>;
  return drawings;
}

export const iconNames = () => Object.keys(allDrawings());

/** Lucide's name for an icon, however it was spelt, if Lucide has it. */
export const lucideName = (name: string) => lucideSpellings(name).find((key) => lookUp(allDrawings(), key));

/** The SVG shapes of a Lucide icon, on a 24 by 24 grid. */
export const iconShapes = (name: string) => lookUp(allDrawings(), lucideName(name));

/** We still draw it, but Lucide's packages no longer have it. */
export const isWithdrawn = (name: string) => withdrawnIcons.includes(name);
