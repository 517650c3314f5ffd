import shapes from "lucide-static/icon-nodes.json";
import { own } from "../json.ts";
import { type Attributes, el, type Markup } from "./markup.ts";

const ICONS = shapes as unknown as Record<string, [tag: string, attributes: Attributes][]>;
const OTHER_NAMES: Record<string, string> = {
  alert: "triangle-exclamation-point",
  warning: "triangle-exclamation-point",
  "alert-triangle": "triangle-exclamation-point",
  "alert-circle": "circle-exclamation-point",
  error: "circle-x",
  "check-circle": "circle-check",
  refresh: "refresh-cw",
  close: "x",
  add: "plus",
  edit: "pencil",
  home: "house",
  help: "circle-question-mark",
  email: "mail",
  filter: "funnel",
};

/** The format leaves icon names to the host. We draw Lucide's, and a dashed square for any other. */
export function icon(name: string | undefined): Markup | undefined {
  if (name === undefined) return undefined;
  const key = name.replace(/(?<=[a-z])(?=[A-Z])|[_ ]/g, "-").toLowerCase();
  const parts =
    own(ICONS, own(OTHER_NAMES, key) ?? key.replace(/-alert$/, "-exclamation-point")) ?? ICONS["square-dashed"] ?? [];
  return el(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    parts.map(([tag, attributes]) => el(tag, attributes)),
  );
}
