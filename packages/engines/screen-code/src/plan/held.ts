import { type Box, type Node, type Screen, slug } from "@core/screen";
import { type Held, Holdings, type Losses } from "@core/screen-formats/shared";
import { extrasOf, takesExtra } from "./extras.ts";
import { isLine } from "./measure.ts";

/** What at least one printer writes. Each names with `leaveOut` what it has no place for, where it draws the node. */
const HELD: Held = {
  page: "title route states width centered background",
  any: "aria actions width height maxWidth padding grow span when",
  box: "gap align justify background border scroll repeat label",
  panel: "item open -actions",
  panes: "-repeat -gap -align -justify -scroll",
  field: "-height label name hint error disabled required messages value checks",
  typed: "placeholder readonly minLength maxLength pattern",
  choice: "options",
  words: "text size textAlign",
  entries: "entries",
  row: "wrap",
  grid: "columns -justify",
  card: "description",
  sidebar: "side -grow -span",
  tabs: "active",
  pane: "icon open disabled -actions -when -grow -span",
  dialog: "side -maxWidth -padding -grow -span",
  heading: "level",
  text: "muted bold code links",
  link: "label icon checks",
  button: "label icon variant size=sm|md|lg disabled checks",
  image: "src alt",
  icon: "icon size muted",
  avatar: "label src size",
  badge: "label tone icon",
  stat: "label value change hint",
  progress: "label value caption",
  spinner: "label",
  alert: "label text tone icon dismissible",
  toast: "text tone open -actions -width -height -maxWidth -padding -grow -span",
  divider: "label vertical",
  placeholder: "label",
  list: "style=bullets|numbers|plain|timeline path",
  "list.entries": "label icon actions current when entries",
  table: "columns rows path striped search filters sortable pageSize rowActions",
  chart: "type labels series label path",
  nav: "vertical",
  "nav.entries": "label icon actions current disabled danger divided when entries",
  "breadcrumb.entries": "label actions when",
  "menu.entries": "label icon actions disabled danger divided when entries",
  pagination: "pages -actions",
  input: "type icon min max step",
  textarea: "rows",
  select: "placeholder",
  slider: "min max step -required -messages",
  rating: "max",
};

export const HOLDINGS = new Holdings("code", "The code", HELD, takesExtra);

/** Names the loss of each of these properties that a node has. A word is a name, or `name=a|b` for only those values. */
export function leaveOut(node: Node, properties: string, losses: Losses): void {
  for (const [name = "", values] of properties.split(" ").map((word) => word.split("="))) {
    const value = Reflect.get(node, name);
    if (values ? !values.split("|").includes(String(value)) : value === undefined || value === false) continue;
    const lost = values ? `${name}=${value}` : name;
    losses.addProperty(lost, node, `The code has no place for "${lost}" of this ${node.kind}.`);
  }
}

/** Takes `scroll` from a column that has no height to scroll in. */
export function leaveOutScroll(node: Box, losses: Losses): void {
  if (!node.scroll || isLine(node) || node.height || extrasOf(node).maxH) return;
  losses.addProperty("scroll", node, 'A column needs a height to "scroll" by itself, so it scrolls with the page.');
  node.scroll = undefined;
}

/** For code that sets no window's title. A page's id, which names its files, may say all that its title does. */
export function leaveOutTitles({ pages }: Screen, losses: Losses): void {
  for (const page of pages)
    if (page.title && slug(page.title) !== page.id)
      losses.addProperty("title", page, `The code has no place for a page's "title".`);
}
