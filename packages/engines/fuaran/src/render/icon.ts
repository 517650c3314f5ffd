import { lucideSpellings } from "@core/html";
import shapes from "lucide-static/icon-nodes.json";
import { own } from "../json.ts";
import { type Attributes, el, type Markup } from "./markup.ts";

const ICONS = shapes as unknown as Record<string, [tag: string, attributes: Attributes][]>;

/** The format leaves icon names to the host. We draw Lucide's, and a dashed square for any other. */
export function icon(name: string | undefined): Markup | undefined {
  if (name === undefined) return undefined;
  const known = lucideSpellings(name).map(
    (key) => own(ICONS, key) ?? own(ICONS, key.replace(/-alert$/, "-exclamation-point")),
  );
  const parts = known.find(Boolean) ?? ICONS["square-dashed"] ?? [];
  return el(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    parts.map(([tag, attributes]) => el(tag, attributes)),
  );
}
