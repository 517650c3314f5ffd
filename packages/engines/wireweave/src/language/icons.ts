import { lucideSpellings } from "@core/html";
import { allNames, withdrawnIcons } from "../../generated/icon-names.ts";

let names: Set<string> | undefined;

export const iconNames = () => allNames.split(" ");

/** Lucide's name for an icon, however it was spelt, if Lucide has it. */
export function lucideName(name: string): string | undefined {
  names ??= new Set(iconNames());
  return lucideSpellings(name).find((key) => names?.has(key));
}

/** We still draw it, but Lucide's packages no longer have it. */
export const isWithdrawn = (name: string) => withdrawnIcons.includes(name);
