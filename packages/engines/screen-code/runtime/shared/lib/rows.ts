import { textOf, valueAt } from "./values";

/** A column's key is a row's property, or several with slashes between them. */
export const cellOf = (row: unknown, key: string) => valueAt(row, key.split("/"));

const folded = (value: unknown) => textOf(value).trim().toLowerCase();

/** The rows that hold `search` in one of their columns, and that pass every filter that is set. */
export function matchingRows<Row>(
  rows: readonly Row[],
  keys: readonly string[],
  search = "",
  filters: Record<string, unknown> = {},
) {
  const wanted = folded(search);
  const passes = (cell: unknown, filter: unknown) => {
    if (filter === true) return !["", "no", "false"].includes(folded(cell));
    const values = [filter || []].flat().map(folded);
    return values.length === 0 || values.includes(folded(cell));
  };
  return rows.filter(
    (row) =>
      (!wanted || keys.some((key) => folded(cellOf(row, key)).includes(wanted))) &&
      Object.entries(filters).every(([key, filter]) => passes(cellOf(row, key), filter)),
  );
}

/** The number in a text such as "-$1,240.50" or "12%". */
function amountIn(text: string) {
  const [, sign, digits] =
    /^([-−])?[^\p{L}\d]{0,2}(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)\s?%?$/u.exec(text) ?? [];
  return digits ? Number(digits.replace(/,/g, "")) * (sign ? -1 : 1) : Number.NaN;
}

/** The time of a text that names a month, such as "14 May" or "May 14, 2030". */
const timeIn = (text: string) =>
  /^(\d+ [a-z]{3,9}|[a-z]{3,9} \d+)(,? \d{4})?$/i.test(text) ? Date.parse(text) : Number.NaN;

/** Orders amounts and dates by their value, and other texts by the alphabet. */
export function compareCells(a: unknown, b: unknown) {
  const [left, right] = [textOf(a), textOf(b)];
  const gap = amountIn(left) - amountIn(right) || timeIn(left) - timeIn(right);
  return gap || left.localeCompare(right, undefined, { numeric: true });
}
