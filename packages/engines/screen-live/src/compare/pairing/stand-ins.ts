// What a page may have in place of what the design has. These finish a pairing, before any rule reads it.
import { groupBy, type Item, linesAmong, tableOf } from "../items.ts";
import { optionsOf } from "../options.ts";
import { plain } from "../words.ts";
import type { Pairs } from "./pairs.ts";

const PICKED = /^(date|time|datetime|file|color) field$/;
/** How far a choice may stand from the control that it replaces. */
const NEAR = 12;
/** Of the buttons in a gap, these many are tried for one field. */
const MOST_TRIED = 40;

/** Like rows that mostly say other things are the same list with other data. */
function otherData({ designed, pairs, excused, unseen, isFound }: Pairs): void {
  for (const [{ areSurelyData, isTemplate }, items] of groupBy(designed, ({ records }) => records)) {
    if (!items.some((item) => pairs.has(item))) {
      if (areSurelyData) for (const item of items) unseen.add(item);
      continue;
    }
    const byKey = groupBy(items, ({ key }) => key);
    const own = new Set(
      items.filter(({ key, role, needs }) => byKey.get(key)?.length === 1 && role !== "picture" && needs !== "nothing"),
    );
    if (areSurelyData || isTemplate || [...own].filter(isFound).length * 2 >= own.size || own.size < 2) continue;
    const repeated = new Set(items.filter(isFound).map(({ key }) => key));
    for (const item of items) {
      if (item.role === "action" && !own.has(item) && !repeated.has(item.key)) repeated.add(item.key);
      else excused.add(item);
    }
  }
}

/** One line across a table, such as "No results", is no row. */
export function hasRows(pairing: Pairs, table: Item["node"]): boolean {
  const rows = pairing.rowsOf(table);
  return (
    rows.length >= (table.kind === "table" ? Math.min(2, table.columns.filter(({ label }) => label).length || 1) : 1)
  );
}

function emptyTables(pairing: Pairs): void {
  for (const [table, items] of groupBy(pairing.designed, (each) =>
    each.row !== undefined && (each.records || each.isRowAction) ? tableOf(each) : undefined,
  ))
    if (!hasRows(pairing, table)) for (const item of items) pairing.unseen.add(item);
}

/** A field pairs only with a field. A button in its place is a picker or a menu, or else one change. */
function buttonsForFields(pairing: Pairs): void {
  pairing.inGaps(false, (lost, free) => {
    const buttons = free.filter(({ role }) => role === "action");
    const captions = groupBy(free, ({ role, key }) => (role === "text" ? key : undefined));
    let from = 0;
    for (const item of lost.filter(({ role }) => role === "field")) {
      const isSelect = item.noun === "select";
      const names = [item.key, ...(isSelect ? [...item.aliases, ...optionsOf(item).map(plain)] : [])];
      const open = buttons
        .slice(Math.max(0, from - NEAR), from + MOST_TRIED)
        .filter((each) => !pairing.taken.has(each));
      const caption = captions.get(item.key)?.[0];
      const named = open.find(({ key, aliases }) =>
        [key, ...aliases].some(
          (name) => name && names.some((each) => name === each || (isSelect && each && name.startsWith(`${each} `))),
        ),
      );
      const button = named ?? (PICKED.test(item.noun) || (isSelect && caption) ? open[0] : undefined);
      if (!button) continue;
      from = buttons.indexOf(button, Math.max(0, from - NEAR));
      pairing.take([[item, button]], "swapped");
      if (isSelect || PICKED.test(item.noun)) for (const each of [item, caption ?? item]) pairing.excused.add(each);
    }
  });
}

/** A select that became radio buttons, or the reverse, is one change. */
function swappedChoices(pairing: Pairs): void {
  const { designed, shown, pairs, at, excused } = pairing;
  const choicesOf = (select: Item, around: Item, items: Item[]) => {
    const options = new Set(select.noun === "select" ? optionsOf(select).map(plain) : []);
    return items
      .slice(Math.max(0, at(around) - NEAR), at(around) + NEAR)
      .filter(({ role, key }) => role === "field" && options.has(key));
  };
  for (const [item, pair] of [...pairs]) {
    if (item.role !== "field" || pair.how !== "other" || excused.has(item)) continue;
    const [found, ...moreFound] = choicesOf(item, pair.shown, shown);
    const [wanted, ...moreWanted] = choicesOf(pair.shown, item, designed);
    if (found) pairing.take([[item, found]], "swapped");
    else if (wanted) pairing.take([[wanted, pair.shown]], "swapped");
    for (const each of found ? moreFound : moreWanted) excused.add(each);
  }
}

/** The page may make a field's label of what the design has as words beside it. */
function captions({ designed, at, twinOf, isFound, excused }: Pairs): void {
  for (const item of designed.filter((each) => each.role === "text" && !isFound(each))) {
    const near = designed.slice(Math.max(0, at(item) - 2), at(item) + 4);
    if (
      near.some(
        (each) =>
          (each.role === "field" || each.noun === "rating") && plain(twinOf(each)?.label ?? "") === plain(item.label),
      )
    )
      excused.add(item);
  }
}

/** Where one line of the page stands for a row of words and bound text, other words in it are one change. */
function rewordedLines(pairing: Pairs): void {
  for (const parts of linesAmong(pairing.designed)) {
    const [line, ...others] = parts.flatMap((each) => pairing.twinOf(each) ?? []);
    const words = parts.find(({ key }) => key);
    if (!line || !words || others.length > 0 || parts.some(pairing.isFound)) continue;
    pairing.take([[words, line]], "other");
    for (const each of parts) if (each !== words) pairing.excused.add(each);
  }
}

/** The first words of a header or a sidebar are the brand's name, for which a page has its logo. */
function logos(pairing: Pairs): void {
  const { designed, shown, taken, pairs, isFound, excused } = pairing;
  const isLogo = (each: Item) => each.role === "picture" || (each.role === "action" && !each.key);
  for (const [region, [brand]] of groupBy(designed, (each) => (each.key ? each.region : undefined))) {
    if (!brand || brand.role === "field" || isFound(brand)) continue;
    const isBar = region === "header" || region === "sidebar";
    const named = shown.find(
      (each) =>
        isLogo(each) &&
        [plain(each.label), ...each.aliases].some((name) => name.replace(/ (logo|home)$/, "") === brand.key),
    );
    const first = !pairs.has(brand) && brand.role === "text" ? shown.find((each) => each.region === region) : undefined;
    const isBrand = first && (isBar || /\blogo\b/.test([plain(first.label), ...first.aliases].join(" ")));
    const logo = named ?? (isBrand && isLogo(first) && !taken.has(first) ? first : undefined);
    if (!logo) continue;
    pairing.take([[brand, logo]], "swapped");
    excused.add(brand);
  }
}

export function findStandIns(pairing: Pairs): void {
  for (const find of [otherData, emptyTables, buttonsForFields, swappedChoices, captions, rewordedLines, logos])
    find(pairing);
}
