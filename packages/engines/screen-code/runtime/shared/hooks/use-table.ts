import { isValidElement, type ReactNode, useState } from "react";
import { cellOf, compareCells, matchingRows } from "../lib/rows";
import { textOf } from "../lib/values";

export interface Column<Row> {
  key: string;
  label: string;
  /** By default, the row's value under `key`. */
  cell?: (row: Row) => ReactNode;
}

export interface TableProps<Row> {
  "aria-label"?: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  search?: string;
  /** By a column's key, the value that a row must have there. An empty one lets every row pass. */
  filters?: Record<string, unknown>;
  sortable?: boolean;
  pageSize?: number;
  /** The controls at the end of each row. */
  actions?: (row: Row) => ReactNode;
}

/** The rows of a table that show now: searched, filtered, sorted and cut to one page. */
export function useTable<Row>({ rows, columns, search, filters, pageSize = Infinity }: TableProps<Row>) {
  const [order, setOrder] = useState<{ key: string; isDescending: boolean }>();
  const question = JSON.stringify([search, filters, order]);
  // Another search, filter or order starts at the first page.
  const [turned, setTurned] = useState({ question, page: 1 });

  const found = matchingRows(
    rows,
    columns.map(({ key }) => key),
    search,
    filters,
  );
  if (order)
    found.sort((a, b) => compareCells(cellOf(a, order.key), cellOf(b, order.key)) * (order.isDescending ? -1 : 1));
  const pages = Math.max(1, Math.ceil(found.length / pageSize));
  const page = turned.question === question ? Math.min(turned.page, pages) : 1;

  return {
    rows: pages > 1 ? found.slice((page - 1) * pageSize, page * pageSize) : found,
    /** What to say where no row shows. */
    absence: found.length > 0 ? undefined : rows.length > 0 ? "Nothing matches." : "Nothing here yet.",
    page,
    pages,
    turnTo: (next: number) => setTurned({ question, page: next }),
    orderOf: (key: string) =>
      order?.key !== key ? undefined : order.isDescending ? ("descending" as const) : ("ascending" as const),
    sortBy: (key: string) => setOrder({ key, isDescending: order?.key === key && !order.isDescending }),
    contentOf(row: Row, { key, cell }: Column<Row>) {
      const value = cellOf(row, key);
      return cell ? cell(row) : isValidElement(value) ? value : textOf(value);
    },
  };
}
