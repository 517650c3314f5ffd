import { allNodes, labelOf, type Node, type NodeOf } from "@core/screen";
import { upper } from "./names.ts";
import { plain } from "./notes.ts";

// biome-ignore format: a table
const ICON_LABELS: Record<string, string> = {
  bell: "Notifications", plus: "Add", minus: "Remove", x: "Close", "trash-2": "Delete", pencil: "Edit", house: "Home", heart: "Like", user: "Account",
  "arrow-left": "Back", "arrow-right": "Next", "chevron-left": "Previous", "chevron-right": "Next", "chevron-down": "Expand", "chevron-up": "Collapse",
  ellipsis: "More", "ellipsis-vertical": "More", "more-horizontal": "More", "more-vertical": "More", paperclip: "Attach", "shopping-cart": "Cart",
  "shopping-bag": "Bag", "circle-help": "Help", "refresh-cw": "Refresh", "sliders-horizontal": "Filters", mic: "Microphone", smile: "Emoji",
};

/** What a screen reader calls a control, even one that shows no words. */
export function nameOf(node: Node): string {
  const own = plain(labelOf(node)) ?? plain(Reflect.get(node, "placeholder"));
  if (own) return own;
  const inner = allNodes([node])
    .filter(({ kind }) => kind !== "avatar")
    .flatMap((each) => plain(labelOf(each)) ?? [])[0];
  const icon = allNodes([node]).flatMap((each) => plain(Reflect.get(each, "icon")) ?? [])[0];
  if (inner ?? !icon)
    return inner ?? upper(plain(Reflect.get(node, "name")) ?? (node.kind === "avatar" ? "Account" : node.kind));
  return (
    (Object.hasOwn(ICON_LABELS, icon ?? "") && ICON_LABELS[icon ?? ""]) ||
    upper((icon ?? "").replace(/-\d$/, "").replaceAll("-", " "))
  );
}

/** A screen reader says an element's name only if it has a role, and these kinds are drawn with none. */
export const lacksRole = ({ kind }: Node) =>
  [
    "stack",
    "row",
    "grid",
    "card",
    "tabs",
    "accordion",
    "popover",
    "tooltip",
    "text",
    "badge",
    "stat",
    "placeholder",
  ].includes(kind);

/** A text cut into its plain stretches and its links. */
export function stretchesOf<Link extends { text: string }>(text: string, links: Link[] = []): (string | Link)[] {
  const stretches: (string | Link)[] = [];
  let from = 0;
  for (const link of links) {
    const at = link.text ? text.indexOf(link.text, from) : -1;
    if (at < 0) continue;
    stretches.push(text.slice(from, at), link);
    from = at + link.text.length;
  }
  return [...stretches, text.slice(from)].filter(Boolean);
}

/** A button's `aria-label`. It keeps the words that show, so that a person can call the button by them. */
export function spokenName(node: NodeOf<"button">): string | undefined {
  const [label, aria] = [plain(node.label), plain(node.aria)];
  if (!label) return nameOf(node);
  return aria && !aria.toLowerCase().includes(label.toLowerCase()) ? `${aria} ${label}` : aria;
}
