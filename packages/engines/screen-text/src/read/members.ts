import { type Item, isOneOf } from "@core/screen/sketch";
import type { Cursor } from "./cursor.ts";
import { addMembers, membersIn } from "./item.ts";
import { canBeMember, listEnd } from "./lists.ts";
import type { Phrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { cut, keysOf, labelOf, pattern, type Token, textOf } from "./tokens.ts";

export function addPhrases(reader: Cursor, item: Item, first: Token[], phrase: Phrase): void {
  const rest = reader.restOfList();
  const whole = (each: Phrase) =>
    item.kind === "chart" || !each.widget || each.widget.kind !== "members" || !each.shared ? each.words : each.before;
  const members = [first, ...rest.map(whole)];
  // The label may trail the list: "a choice of Tea or Coffee labelled Drink".
  const naming = item.label
    ? undefined
    : cut(members.at(-1) ?? [], pattern("(?<=. )((called|named|labell?ed|titled) .+|for .+)"));
  if (naming) item.label = labelOf(naming.tokens.slice(1));
  addMembers(item, members.length === 1 ? membersIn(textOf(first)) : members);
  if (!item.items) return;
  for (const [index, each] of [phrase, ...rest].entries()) {
    const pane = item.items.at(index - members.length);
    if (pane) reader.readGroups(pane, each.groups);
  }
}

/** Reads what follows "with" or a colon as options, columns or panes, if that is what it is. */
export function readMembers(reader: Cursor, item: Item): void {
  const next = reader.peek();
  if (!next || !attaches(next)) return;
  const { widget } = next;
  const holdsPanes = item.kind === "tabs" || item.kind === "accordion";
  const isHeader =
    widget &&
    (widget.kind === "members" ||
      widget.kind === item.kind ||
      (holdsPanes && widget.kind === "section") ||
      (item.kind === "nav" && widget.kind === "link"));
  if (!isHeader && (!canBeMember(next, true) || (next.article && item.label))) return;
  reader.at++;
  if (isHeader && next.shared) {
    const members = [next.before];
    while (reader.peek()?.shared && reader.peek()?.widget === widget)
      members.push(reader.phrases[reader.at++]?.before ?? []);
    addMembers(item, members);
  } else if (
    isHeader &&
    next.after.length + next.before.length === 0 &&
    (next.groups.length > 0 || attaches(reader.peek()))
  ) {
    for (const group of next.groups) addMembers(item, membersIn(group));
    readMembers(reader, item);
  } else if (
    !isHeader &&
    !item.label &&
    !holdsPanes &&
    isOneOf(["chart", "table", "list"], item.kind) &&
    (listEnd(reader.phrases, reader.at - 1) === reader.at || (item.kind === "chart" && !/\d/.test(keysOf(next.words))))
  ) {
    // One thing that a table or a chart shows is its subject.
    item.label = labelOf(next.words);
    for (const group of next.groups) addMembers(item, membersIn(group));
    readMembers(reader, item);
  } else addPhrases(reader, item, isHeader && next.after.length > 0 ? next.after : next.words, next);
}
