// Spacing that a wireframe states and the model has no word for. Code can hold it.
import { has, type Node } from "@core/screen";
import { isOn, pixels, spacingPixels } from "@core/wireweave/language";

export const SPACES = ["px", "py", "pt", "pr", "pb", "pl", "m", "mx", "my", "mt", "mr", "mb", "ml"] as const;
const LENGTHS = ["minH", "maxH", "size"] as const;
/** The theme decides these. */
const LOOKS = ["hover", "shadow", "pill", "bordered", "device", "viewport", "rounded"];

export type Extras = Partial<
  Record<(typeof SPACES)[number], number | "auto"> & Record<(typeof LENGTHS)[number], number>
> & { rounded?: boolean };

export function extrasOf({ foreign }: Node): Extras {
  const props = (foreign?.format === "wireweave" && foreign.props) || {};
  const extras: Extras = {};
  for (const name of SPACES) {
    const value = props[name] === "auto" && name.startsWith("m") ? "auto" : spacingPixels(props[name]);
    if (value === "auto" || (value ?? -1) >= 0) extras[name] = value;
  }
  for (const name of LENGTHS) if ((pixels(props[name]) ?? 0) > 0) extras[name] = pixels(props[name]);
  if (props.rounded !== undefined) extras.rounded = isOn(props.rounded);
  return extras;
}

/** Whether code has a place for a property that only the node's own format names. */
export function takesExtra(node: Node, name: string): boolean {
  if (LOOKS.includes(name)) return true;
  if (!(name in extrasOf(node))) return false;
  return name === "size"
    ? node.kind === "icon" || node.kind === "avatar"
    : !has(node, "overlay") && node.kind !== "pane";
}
