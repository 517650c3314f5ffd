import type { Action, Node } from "@core/screen";
import { isWithdrawn, lucideName } from "@core/wireweave/language";
import type { Unit } from "../code/app.ts";
import type { Words } from "../code/displays.ts";
import { type Child, Code, type Element, h, type Props } from "../code/jsx.ts";
import { upper } from "../code/names.ts";
import { said } from "../code/tidy.ts";
import type { Site } from "./classes.ts";

/** What draws one page or layout. */
export interface Drawing extends Unit<Site> {
  /** The project's components are built on Base UI, and not on Radix. */
  isBaseUi: boolean;
  all(nodes: Node[], site: Site): Child[];
}

/** The name that lucide-react exports. */
export function iconName(words: unknown, node: Node, { modules, losses }: Drawing): string {
  let name = lucideName(said(words) ?? "");
  if (!name || isWithdrawn(name)) {
    losses.add("icon", node, `lucide-react has no icon "${said(words) ?? ""}", so a circle stands in.`);
    name = "circle";
  }
  const exported = `${name.split("-").map(upper).join("")}Icon`;
  modules.provide(exported, "lucide-react");
  return exported;
}

export const iconValue = (words: unknown, node: Node, drawing: Drawing) =>
  said(words) ? new Code(iconName(words, node, drawing), false, "LucideIcon") : undefined;

export const iconElement = (words: unknown, node: Node, drawing: Drawing, props: Props = {}): Element | undefined =>
  said(words) ? h(iconName(words, node, drawing), props).noting({ isIcon: true }) : undefined;

/** The props of a `Link` that does these. */
export function linkProps(actions: Action[] | undefined, node: Node, { wiring }: Drawing): Props {
  const href = wiring.destination(actions);
  return href ? { href } : { onClick: wiring.handler(node, actions ?? []) };
}

export const mutedIn = (site: Site) => (site.isTinted ? "opacity-70" : "text-muted-foreground");

export const wordsFor = (node: Node, drawing: Drawing): Words => ({
  icon: (name) => iconValue(name, node, drawing),
  follow: (actions) => linkProps(actions, node, drawing),
});
