import { CHOICES, type Item, isOneOf, type Kind, SEQUENCES } from "@core/screen/sketch";
import type { Cursor } from "./cursor.ts";
import { itemFrom, takesMembers } from "./item.ts";
import { listEnd } from "./lists.ts";
import { addPhrases, readMembers } from "./members.ts";
import type { Phrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { isCapitalised } from "./tokens.ts";

export function readWidget(reader: Cursor, phrase: Phrase, items: Item[]): void {
  const kind = phrase.widget?.kind as Kind;
  const { after, before, link, groups } = phrase;
  // In "a choice of Tea or Coffee" and "steps Cart, Pay", the members start inside the phrase.
  const hasRest = listEnd(reader.phrases, reader.at - 1) > reader.at;
  const endsInOr = reader.phrases[listEnd(reader.phrases, reader.at - 1) - 1]?.joint === "or";
  const isListed = isOneOf(SEQUENCES, kind)
    ? link !== "named" && (kind !== "list" || isCapitalised(after[0]))
    : isOneOf(CHOICES, kind) &&
      (endsInOr || before.length > 0 || link === "of" || link === "between" || phrase.widget?.plural);
  if (after.length > 0 && groups.length === 0 && hasRest && isListed) {
    const item = itemFrom({ ...phrase, after: [] }, reader.mood);
    items.push(item);
    addPhrases(reader, item, after, phrase);
    return;
  }
  const categories =
    kind === "chart" && hasRest ? after.findLastIndex(({ key }) => key === "for" || key === "across") : -1;
  const item = itemFrom(categories > 0 ? { ...phrase, after: after.slice(0, categories) } : phrase, reader.mood);
  items.push(item);
  if (categories > 0) {
    addPhrases(reader, item, after.slice(categories + 1), phrase);
    return;
  }
  const next = reader.peek();
  // "one button, Redeem" ends with its label.
  const isApposed = kind === "button" && !item.label && next?.joint === "," && !next.widget && !reader.peek(1);
  if (!next || !(attaches(next) || isApposed)) return;
  const manner = next.before.length + next.after.length + next.groups.length === 0 && next.widget?.kind;
  // "choose a Meal (…) with radio buttons" says how.
  if (isOneOf(CHOICES, item.kind) && (manner === "radio" || manner === "checkbox")) {
    item.kind = manner === "radio" ? "radio" : "checklist";
    reader.at++;
    readMembers(reader, item);
  } else if (takesMembers(item.kind)) readMembers(reader, item);
  else if (next.widget?.kind === "members" && item.kind === "input")
    readMembers(reader, Object.assign(item, { kind: "select" }));
  else if (
    (!item.label && (!next.widget || next.widget.kind === "text")) ||
    (item.kind === "stat" && !next.widget && item.value === undefined)
  ) {
    const more = itemFrom({ ...next, widget: phrase.widget }, reader.mood);
    Object.assign(item, more, item.label && { label: item.label, value: more.value ?? more.label });
    reader.at++;
  }
}
