/** The part of the player that makes tables and lists work on their samples. */
export const RECORDS = `
const wordsOf = (element) => element?.textContent.trim().toLowerCase() ?? "";
const fieldsNamed = (name, table) => all("input,select", table.closest(".wf-page")).filter((field) => (field.type === "radio" ? field.name.replace(/-\\d+$/, "") : field.name) === name);
function chosen(name, table) {
  const field = fieldsNamed(name, table).find((each) => each.type !== "radio" || each.checked);
  if (field?.type === "checkbox") return field.checked ? ["yes", "true"] : [];
  const shown = field?.selectedOptions?.[0] ?? (field?.type === "radio" && field.parentElement);
  return shown && shown.disabled !== true && shown.getAttribute("value") !== "" ? [wordsOf(shown), field.value.toLowerCase()] : [field?.value.trim().toLowerCase()].filter(Boolean);
}
function follow(table, turn) {
  const { search, filters = "[]", pageSize, page = 0 } = table.dataset, rows = all(":scope>table>tbody>tr", table), [query = ""] = chosen(search, table);
  const fits = (row) => [...row.cells].some((cell) => !cell.querySelector(".wf-row-actions") && wordsOf(cell).includes(query)) && JSON.parse(filters).every(([name, column]) => {
    const wanted = chosen(name, table);
    return !wanted.length || /^(all|any)\\b/.test(wanted[0]) || wanted.includes(wordsOf(row.cells[column]));
  });
  const found = rows.filter(fits), size = Number(pageSize) || Infinity, last = Math.max(0, Math.ceil(found.length / size) - 1);
  const at = (table.dataset.page = turn === undefined ? 0 : Math.min(last, Number(page) + turn));
  for (const row of rows) row.hidden = true;
  for (const row of pageSize ? found.slice(at * size, (at + 1) * size) : found) row.hidden = false;
  const [status, previous, next] = table.querySelector(".wf-pager")?.children ?? [];
  if (status) [status.value, previous.disabled, next.disabled] = ["Page " + (at + 1) + " of " + (last + 1), at === 0, at === last];
}
function sort(head) {
  const table = head.closest(".wf-table"), body = table.querySelector("tbody"), sign = head.ariaSort === "ascending" ? -1 : 1;
  for (const each of head.parentElement.children) each.ariaSort = each !== head ? null : sign > 0 ? "ascending" : "descending";
  const key = (row) => wordsOf(row.cells[head.cellIndex]).replace(/(\\d),(?=\\d{3})/g, "$1");
  body.append(...[...body.rows].sort((a, b) => sign * key(a).localeCompare(key(b), undefined, { numeric: true })));
  follow(table);
}
const following = all(".wf-table:is([data-search],[data-filters])"), blanks = new Map();
for (const table of following) for (const [name] of JSON.parse(table.dataset.filters ?? "[]")) for (const field of fieldsNamed(name, table)) field.querySelector("[value='']")?.removeAttribute("disabled");
for (const first of all("[data-item='0']")) blanks.set(first.parentElement, [...(blanks.get(first.parentElement) ?? []), first.cloneNode(true)]);
let itemCount = 0;
function addTo(list) {
  const added = (blanks.get(list) ?? []).map((blank) => blank.cloneNode(true)), name = "new" + ++itemCount;
  for (const part of added) part.dataset.item = name;
  list?.append(...added);
  for (const field of added.flatMap((part) => all("input:not([type=checkbox],[type=radio]),textarea", part))) field.value = "";
  added.flatMap(stops)[0]?.focus();
}
addEventListener("input", () => { for (const table of following) follow(table); });
addEventListener("click", ({ target }) => {
  const control = target.closest(".wf-page :is(.wf-sorts,[data-turn],[data-adds],[data-action=remove])");
  if (!control || control.hasAttribute("aria-disabled")) return;
  const item = control.closest("tr,[data-item]"), table = control.closest(".wf-table");
  if (control.matches(".wf-sorts")) sort(control.parentElement);
  else if (control.dataset.turn) follow(table, Number(control.dataset.turn));
  else if (control.dataset.adds) addTo(find(control.dataset.adds, control));
  else if (item?.matches("tr")) [item.remove(), follow(table, 0)];
  else for (const part of [...(item?.parentElement.children ?? [])]) if (part.dataset.item === item.dataset.item) part.remove();
});
`;
