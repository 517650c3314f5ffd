// Apart from the names, so that reading a wireframe does not load half a megabyte of drawings.
import { iconsJson } from "../../generated/icons.ts";
import { lucideName } from "../language/icons.ts";
import { lookUp } from "../language/values.ts";

let drawings: Record<string, string> | undefined;

/** The SVG shapes of a Lucide icon, on a 24 by 24 grid. */
export function iconShapes(name: string): string | undefined {
  drawings ??= JSON.parse(iconsJson) as Record<string, string>;
  return lookUp(drawings, lucideName(name));
}
