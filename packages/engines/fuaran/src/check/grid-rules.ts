import { quote } from "../json.ts";
import type { FuaranNode, KindOf } from "../vocabulary/kinds.ts";
import type { Place, Report, RuleCode } from "./report.ts";

const CELLS_SHOWING_A_FIELD = new Set(["Text", "Numeric", "Date", "Editable"]);

export function checkGrid(node: FuaranNode, grid: KindOf<"DataGrid">, report: Report): void {
  if (grid.staticRows) return;
  const add = (code: RuleCode, place: Place, message: string, fix: string) =>
    report.add(code, node, place, message, fix);
  const { source, pageStateKey, sortStateKey } = grid;
  const editsLand = source.$type === "State" || grid.editStateKey !== undefined;
  if (!grid.rowKey && !grid.rowKeyField)
    add(
      "FUARAN078",
      [grid, "rowKeyField"],
      "Rows have no stable identity.",
      'Set "rowKeyField" to a field that is unique in each row.',
    );
  if (grid.editable && !editsLand)
    add(
      "FUARAN090",
      [grid, "editable"],
      "Edits have nowhere to go, so the cells stay read-only.",
      'Bind "source" to State, or add "editStateKey".',
    );
  if (grid.pageSize && pageStateKey === undefined)
    add(
      "FUARAN093",
      [grid, "pageSize"],
      "Nothing holds the page number, so every row is shown.",
      'Add "pageStateKey".',
    );
  if (grid.pageSize && pageStateKey && source.$type === "Query" && source.dependsOn?.includes(pageStateKey)) {
    add(
      "FUARAN096",
      [grid, "pageSize"],
      `The query already pages by ${quote(pageStateKey)}, and the grid would page its result again.`,
      'Remove "pageSize", or take the key out of "dependsOn".',
    );
  }
  if (grid.defaultSort && grid.defaultSort.column >= grid.columns.length) {
    add(
      "FUARAN094",
      [grid.defaultSort, "column"],
      `There is no column ${grid.defaultSort.column} to sort by.`,
      `Use an index below ${grid.columns.length}.`,
    );
  }
  for (const column of grid.columns) {
    const name = `Column ${quote(column.label)}`;
    if (!column.field && !column.value && CELLS_SHOWING_A_FIELD.has(column.kind.$type))
      add("FUARAN077", [column, "field"], `${name} has nothing to show.`, 'Set "field" to a key of the rows.');
    if (column.sortable && !sortStateKey)
      add(
        "FUARAN094",
        [column, "sortable"],
        `${name} is sortable, but the grid does not sort.`,
        'Add "sortStateKey" to the grid.',
      );
    else if (column.sortable && !column.field && column.value)
      add("FUARAN094", [column, "sortable"], `${name} has no field to sort by.`, 'Set its "field".');
    if (column.editable && !grid.editable)
      add(
        "FUARAN095",
        [column, "editable"],
        `${name} is editable, but the grid is not.`,
        'Set "editable": true on the grid.',
      );
  }
}
