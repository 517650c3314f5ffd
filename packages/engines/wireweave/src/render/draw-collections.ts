import type { Fields } from "../language/tree.ts";
import { ariaOf, entriesOf, isOn, numberOf, tabsOf } from "../language/values.ts";
import { label } from "./draw-content.ts";
import { drawTable } from "./draw-table.ts";
import { type Draw, interaction, type Painter, text } from "./painter.ts";

function listItems(items: unknown, tag: string, paint: Painter): string {
  let html = "";
  for (const item of entriesOf(items)) {
    const nested = listItems(item.children, tag, paint);
    html += paint.part(
      "li",
      ["list-item", item.icon !== undefined && "list-icon"],
      paint.icon(item.icon) + text(item.label) + (nested && `<${tag}>${nested}</${tag}>`),
      interaction(item, "li"),
    );
  }
  return html;
}

function link(item: Fields, names: (string | false)[], paint: Painter, isCurrent = false): string {
  return paint.part("a", names, paint.icon(item.icon) + label(item.label, paint), {
    ...interaction(item, "a"),
    "aria-current": isCurrent && "page",
  });
}

const rule = (paint: Painter) => paint.part("div", ["divider"], "", { role: "separator" });

export const collectionDrawers: Record<string, Draw> = {
  Table: drawTable,
  List(node, paint) {
    const tag = isOn(node.ordered) ? "ol" : "ul";
    return paint.box(tag, node, ["list", isOn(node.none) && "list-none"], listItems(node.items, tag, paint));
  },
  Dropdown(node, paint) {
    const items = entriesOf(node.items).map((item) =>
      item.type === "divider" ? rule(paint) : link(item, ["item", isOn(item.danger) && "item-danger"], paint),
    );
    return paint.box("div", node, ["dropdown", "shadow-md", paint.floats(node) && "floats"], items.join(""), {
      hidden: !paint.isOpen(node),
    });
  },
  Nav(node, paint) {
    const active = numberOf(node.active);
    let index = 0;
    const draw = (entries: unknown): string =>
      entriesOf(entries)
        .map((entry) => {
          if (entry.type === "divider") return rule(paint);
          if (entry.type !== "group") return link(entry, ["item"], paint, index++ === active || isOn(entry.active));
          const summary = `<summary>${label(entry.label, paint)}${paint.icon("chevron-down")}</summary>`;
          return paint.part("details", ["nav-group"], `${summary}<div>${draw(entry.items)}</div>`, {
            open: !isOn(entry.collapsed),
          });
        })
        .join("");
    return paint.box(
      "nav",
      node,
      ["nav", isOn(node.vertical) && "nav-vertical"],
      draw(node.items) + draw(node.children),
    );
  },
  Tabs(node, paint) {
    const { tabs, active } = tabsOf(node);
    let bar = "";
    let panels = "";
    for (const [index, tab] of tabs.entries()) {
      bar += paint.part("button", ["tab"], paint.icon(tab.icon) + text(tab.label), {
        type: "button",
        role: "tab",
        "aria-label": ariaOf(tab),
        "aria-selected": String(index === active),
        disabled: isOn(tab.disabled),
      });
      panels += paint.part("div", ["panel"], paint.children(tab), { role: "tabpanel", hidden: index !== active });
    }
    return paint.box("div", node, ["tabs"], paint.part("div", ["tab-bar"], bar, { role: "tablist" }) + panels);
  },
  Breadcrumb(node, paint) {
    const crumbs = entriesOf(node.items).map((item, index, all) =>
      link(item, ["crumb"], paint, index === all.length - 1),
    );
    return paint.box("nav", node, ["breadcrumb"], crumbs.join(paint.icon("chevron-right")), {
      "aria-label": "Breadcrumb",
    });
  },
};
