import { filteredColumn, rowActionsOf, rowMenusOf } from "../language/data.ts";
import type { Node } from "../language/tree.ts";
import { isOn, listOf, numberOf, textOf } from "../language/values.ts";
import { contentDrawers } from "./draw-content.ts";
import { type Draw, type Painter, text } from "./painter.ts";

const CELL_MARK = /\[(avatar|dot|icon)(?::([\w-]+))?\]|\[badge(?::([\w-]+))?\] ?([^[\n]*)(?:\[\/badge\])?/g;

function cell(value: unknown, paint: Painter): string {
  const content = textOf(value);
  let html = "";
  let from = 0;
  for (const found of content.matchAll(CELL_MARK)) {
    const [whole, mark, option, variant, badge = ""] = found;
    if (mark === "icon" && !option) continue;
    html += text(content.slice(from, found.index));
    from = found.index + whole.length;
    if (mark === "avatar") html += contentDrawers.Avatar({ size: option ?? "xs" }, paint);
    else if (mark === "icon") html += contentDrawers.Icon({ name: option }, paint);
    else
      html +=
        contentDrawers.Badge({ variant: variant ?? option, content: badge.trimEnd() }, paint) +
        (/\s$/.test(badge) ? " " : "");
  }
  return html + text(content.slice(from));
}

/** The controls of one row. A menu shows open in the first row alone, and a dialog is drawn once. */
function rowControls(table: Node, isFirst: boolean, paint: Painter): string {
  const menus = rowMenusOf(table);
  const withButtons = (nodes: Node[]): Node[] =>
    nodes.flatMap((node): Node[] => {
      if (!isFirst && (node.type === "Modal" || node.type === "Drawer")) return [];
      if (!menus.includes(node)) return [{ ...node, children: node.children && withButtons(node.children) }];
      const id = node.id ?? `menu-${node.loc?.start.offset}`;
      return [
        { type: "Button", icon: "ellipsis", ghost: true, size: "sm", aria: node.aria ?? "Actions", toggles: id },
        { ...node, id },
      ];
    });
  const { isOpen, floats } = paint;
  paint.floats = () => true;
  paint.isOpen = (overlay) => (overlay.type !== "Dropdown" || (isFirst && floats(overlay))) && isOpen(overlay);
  const html = paint.children(table, true, () => paint.draw(withButtons(rowActionsOf(table))));
  Object.assign(paint, { isOpen, floats });
  return `<td>${paint.part("div", ["row-actions"], html)}</td>`;
}

function pager(count: number, size: number, paint: Painter): string {
  const pages = Math.max(1, Math.ceil(count / size));
  const turn = (words: string, by: number) =>
    paint.part("button", ["button", "button-outline"], words, {
      type: "button",
      "data-turn": by,
      disabled: by < 0 || pages === 1,
    });
  return paint.part("div", ["pager"], `<output>Page 1 of ${pages}</output>${turn("Previous", -1)}${turn("Next", 1)}`);
}

export const drawTable: Draw = (node, paint) => {
  const rows = listOf(node.rows);
  const size = numberOf(node.pageSize);
  const hasActions = rowActionsOf(node).length > 0;
  const heading = (value: unknown) =>
    isOn(node.sortable) && textOf(value)
      ? paint.part("button", ["sorts"], cell(value, paint) + paint.icon("chevrons-up-down"), { type: "button" })
      : cell(value, paint);
  const heads = listOf(node.columns).map((value) => `<th>${heading(value)}</th>`);
  const head = heads.length > 0 ? `<thead><tr>${heads.join("")}${hasActions ? "<th></th>" : ""}</tr></thead>` : "";
  const body = rows.map((cells, at) => {
    const own = listOf(cells).map((value) => `<td>${cell(value, paint)}</td>`);
    const controls = hasActions ? rowControls(node, at === 0, paint) : "";
    return `<tr${size && at >= size ? " hidden" : ""}>${own.join("")}${controls}</tr>`;
  });
  const filters = listOf(node.filter).map((name) => [textOf(name), filteredColumn(node, textOf(name))]);
  const variants = ["striped", "bordered", "hover"].map((name) => isOn(node[name]) && `table-${name}`);
  const table = `<table>${head}<tbody>${body.join("")}</tbody></table>`;
  return paint.box("div", node, ["table", ...variants], table + (size ? pager(rows.length, size, paint) : ""), {
    "data-search": textOf(node.search),
    "data-filters": filters.length > 0 && JSON.stringify(filters),
    "data-page-size": size,
  });
};
