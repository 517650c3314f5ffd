import type { Node } from "@core/screen";
import { isWithdrawn, lucideName } from "@core/wireweave/language";
import type { Drawing } from "../jsx/displays.ts";
import { type Child, Code, type Element, h, type Props } from "../jsx/tree.ts";
import type { View } from "../jsx/view.ts";
import { upper } from "../plan/names.ts";
import { plain } from "../plan/notes.ts";
import type { Site } from "./classes.ts";

/** What draws one node, where it stands. */
export interface WebDrawing extends Drawing {
  site: Site;
  iconElement(name: unknown, props?: Props): Element | undefined;
}

/** The name that lucide-react exports. */
function iconName(words: unknown, node: Node, { modules, losses }: View<Site>): string {
  let name = lucideName(plain(words) ?? "");
  if (!name || isWithdrawn(name)) {
    losses.add("icon", node, `lucide-react has no icon "${plain(words) ?? ""}", so a circle stands in.`);
    name = "circle";
  }
  const exported = `${name.split("-").map(upper).join("")}Icon`;
  modules.provide(exported, "lucide-react");
  return exported;
}

export function drawingOf(
  node: Node,
  site: Site,
  view: View<Site>,
  all: (nodes: Node[], site: Site) => Child[],
): WebDrawing {
  return {
    view,
    site,
    parent: site.parent,
    icon: (name) => (name ? new Code(iconName(name, node, view), false, "LucideIcon") : undefined),
    iconElement: (name, props = {}) =>
      plain(name) ? h(iconName(name, node, view), props).noting({ isIcon: true }) : undefined,
    cell(nodes) {
      const parts = all(nodes, { ...site, parent: { id: "", kind: "row", children: [] }, room: 1000 });
      const isRowActions = node.kind === "table" && nodes === node.rowActions;
      return parts.length > 1 && !isRowActions ? [h("div", { className: "flex items-center gap-2" }, parts)] : parts;
    },
  };
}

export const mutedIn = (site: Site) => (site.isTinted ? "opacity-70" : "text-muted-foreground");
