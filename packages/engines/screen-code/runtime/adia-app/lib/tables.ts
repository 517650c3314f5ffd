import { cellOf, compareCells, matchingRows } from "./rows";
import { textOf } from "./values";

export interface Table {
  rows: object[];
  columns: { key: string; label: string; minWidth?: number; sortable?: boolean }[];
  search?: string;
  filters?: Record<string, unknown>;
}

/** Gives the function that shows a table's rows in the kit's element. `draw` gives a cell that is more than its text. */
export function tableIn(element: Element, draw: (key: string, row: object, at: number) => Node | undefined) {
  let shown: object[] | undefined;
  return ({ rows, columns, search, filters }: Table) => {
    const found = matchingRows(
      rows,
      columns.map(({ key }) => key),
      search,
      filters,
    );
    if (found.length === shown?.length && found.every((row, at) => row === shown?.[at])) return;
    const described = columns.map((column) => ({
      ...column,
      accessor: (row: object) => cellOf(row, column.key),
      sortFn: compareCells,
      render: (value: unknown, row: object) => draw(column.key, row, rows.indexOf(row)) ?? new Text(textOf(value)),
    }));
    Object.assign(element, shown ? {} : { columns: described }, { data: found });
    shown = found;
  };
}
