import { CONTAINERS, type Item, isOneOf, type Kind, widgetNamed } from "@core/screen/sketch";
import type { Cursor } from "./cursor.ts";
import { itemFrom, membersIn } from "./item.ts";
import { canBeMember } from "./lists.ts";
import type { Phrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { labelOf, type Token, textOf, tokenize } from "./tokens.ts";
import { readWidget } from "./widget.ts";

/** "switches for SMS and Pager", "buttons: Save, Cancel", "fields (Name, Email)". */
export function readSeveral(reader: Cursor, phrase: Phrase, items: Item[]): boolean {
  // "number fields for A and B" gives both the type.
  const typeWord =
    phrase.widget?.kind === "input" && /^(number|email|password|phone|url)$/.exec(textOf(phrase.before))?.[0];
  const as = (each: Phrase, words: Token[]) => ({
    ...each,
    widget: typeWord && phrase.widget ? { ...phrase.widget, kind: typeWord as Kind } : phrase.widget,
    before: words,
    after: [],
    settings: { ...phrase.settings, ...each.settings },
  });
  const next = reader.peek();
  let members: Phrase[];
  if (phrase.before.length > 0 && phrase.widget?.kind === "checkbox" && (phrase.groups.length > 0 || attaches(next))) {
    readWidget(reader, { ...phrase, widget: widgetNamed("checklist") }, items);
    return true;
  }
  if (phrase.after.length > 0)
    members = [as(phrase, phrase.after), ...reader.restOfList().map((each) => as(each, each.words))];
  else if (phrase.groups[0]) members = membersIn(phrase.groups[0]).map((words) => as({ ...phrase, groups: [] }, words));
  else if (
    next &&
    (attaches(next) || (phrase.count && phrase.before.length === 0 && next.joint === "," && canBeMember(next)))
  ) {
    // A member that names its own widget keeps it.
    if (!canBeMember(next, true)) return true;
    reader.at++;
    members = [next, ...reader.restOfList()].map((each) => as(each, each.words));
  } else if (phrase.before.length > 0) {
    const parts = textOf(phrase.before).split(/ & |\//);
    if (parts.length === 1 && phrase.widget?.everyday && !phrase.count)
      members = [{ ...phrase, widget: undefined, before: phrase.words }];
    else members = parts.map((part) => as(phrase, parts.length > 1 ? tokenize(part) : phrase.before));
  } else
    members =
      phrase.widget?.everyday && !phrase.count ? [{ ...phrase, widget: undefined, before: phrase.words }] : [phrase];
  const [only] = members;
  if (only && members.length === 1 && phrase.count)
    members = Array.from({ length: phrase.count }, (_, at) =>
      as(
        only,
        tokenize(`"${labelOf(only.before.length > 0 ? only.before : tokenize(only.widget?.kind ?? ""))} ${at + 1}"`),
      ),
    );
  for (const member of members) {
    // A card that holds a figure, or nothing on a dashboard, is a stat.
    const isFigure = member.groups[0] ? /^[$€£]?\d/.test(member.groups[0]) : reader.mood === "dashboard";
    if (isFigure && phrase.words.some(({ key }) => /^(cards|tiles|plans|tiers)$/.test(key)))
      member.widget = widgetNamed("stat");
    const isContainer = isOneOf(CONTAINERS, member.widget?.kind as Kind);
    const item = itemFrom(isContainer ? { ...member, groups: [] } : member, reader.mood);
    if (isContainer) reader.readGroups(item, member.groups);
    items.push(item);
  }
  return true;
}
