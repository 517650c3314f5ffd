import type { Item, Kind } from "@core/screen/sketch";
import { widgetNamed } from "@core/screen/sketch";
import { readBare } from "./bare.ts";
import type { Cursor } from "./cursor.ts";
import { addMembers, itemFrom, membersIn } from "./item.ts";
import { listEnd, sharePlurals } from "./lists.ts";
import { addPhrases, readMembers } from "./members.ts";
import { type Phrase, readPhrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { labelOf, type Token } from "./tokens.ts";
import { readWidget } from "./widget.ts";

export function readPanes(reader: Cursor, phrase: Phrase, kind: Kind, items: Item[]): void {
  const isOnePane =
    phrase.shared ||
    (kind === "tabs" &&
      phrase.words.some(({ key }) => key === "tab") &&
      phrase.before.length + phrase.after.length > 0);
  const last = items.at(-1);
  const group: Item = isOnePane && last?.kind === kind ? last : { kind, items: [] };
  if (group !== last) items.push(group);
  if (isOnePane) {
    const pane: Item = {
      kind: "section",
      label: labelOf(phrase.before.length > 0 ? phrase.before : phrase.after),
      items: [],
    };
    group.items?.push(pane);
    reader.readGroups(pane, phrase.groups);
    if (attaches(reader.peek())) reader.readContents(pane);
  } else if (phrase.after.length > 0 && (kind === "tabs" || listEnd(reader.phrases, reader.at - 1) > reader.at))
    addPhrases(reader, group, phrase.after, phrase);
  else {
    group.label = labelOf([...phrase.before, ...phrase.after]);
    for (const text of phrase.groups) addMembers(group, membersIn(text));
    readMembers(reader, group);
  }
}

export function readContainer(reader: Cursor, phrase: Phrase, items: Item[]): void {
  const item = itemFrom({ ...phrase, groups: [] }, reader.mood);
  const next = reader.peek();
  const isLayout = item.kind === "row" || item.kind === "grid";
  if (item.kind === "grid" && next?.widget?.kind === "members") {
    readWidget(reader, { ...phrase, widget: widgetNamed("table") }, items);
    return;
  }
  // "Credit card" with nothing in it is a label.
  if (
    item.kind !== "dialog" &&
    !phrase.article &&
    !phrase.shared &&
    phrase.after.length + phrase.groups.length === 0 &&
    !attaches(next) &&
    phrase.words.at(-1)?.key !== "section"
  ) {
    readBare(reader, { ...phrase, widget: undefined, before: phrase.words }, items);
    return;
  }
  if (phrase.joint === "opens" && items.at(-1)?.kind === "button") item.trigger = items.pop()?.label;
  items.push(item);
  reader.readGroups(item, isLayout && phrase.after.length > 0 ? [] : phrase.groups);
  if (isLayout && phrase.after.length > 0) {
    delete item.label;
    reader.phrases[--reader.at] = readPhrase({
      joint: ":",
      joining: [],
      tokens: phrase.tokens.slice(phrase.tokens.indexOf(phrase.after[0] as Token)),
    });
    sharePlurals(reader.phrases);
  }
  if (
    item.kind === "dialog" &&
    phrase.link === "named" &&
    phrase.tokens.some(({ key }) => /^(saying|says)$/.test(key))
  ) {
    item.items?.push({ kind: "text", label: item.label });
    item.label = labelOf(phrase.before);
  }
  if (attaches(reader.peek()) || (item.kind === "dialog" && !item.items?.length)) reader.readContents(item);
}
