import { isOneOf, widgetNamed } from "@core/screen/sketch";
import { takesMembers } from "./item.ts";
import type { Phrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { isCapitalised, textOf } from "./tokens.ts";
import { ACTION, impliedKind } from "./vocabulary.ts";

const continues = (phrase: Phrase | undefined): phrase is Phrase => /^(,|and|or)$/.test(phrase?.joint ?? "");

/** Inside a list, "Image" and "Credit card" are members, where "an image" and "Save button" start something new. */
export function canBeMember(phrase: Phrase, isFirst = false): boolean {
  const { widget, words, article, groups, after } = phrase;
  if ((article && !isFirst) || (phrase.shown && !isFirst) || (phrase.shared && widget?.kind !== "members"))
    return false;
  if (!widget) return words.length > 0;
  const isNoun =
    widget.everyday &&
    after.length === 0 &&
    (isCapitalised(words.at(-1)) ||
      !isOneOf(["table", "list", "link", "switch", "select", "tabs", "file"], widget.kind as never));
  return (
    !article &&
    groups.length === 0 &&
    (isNoun || (words.length === 1 && isCapitalised(words[0]) && widget.kind !== "pagination"))
  );
}

/** How far the list that has its first member at `from` runs. Its "and" or "or" brings the last member. */
export function listEnd(phrases: Phrase[], from: number): number {
  let end = from + 1;
  for (
    let next = phrases[end];
    continues(next) && canBeMember(next) && !attaches(phrases[end + 1]);
    next = phrases[end]
  ) {
    // In "A, B and Save and Cancel buttons", Save belongs to the buttons.
    const following = phrases[end + 1];
    const isClaimed =
      following?.joint === "and" &&
      following.joining.length === 1 &&
      following.widget?.plural &&
      following.before.length > 0 &&
      following.widget.kind !== "members" &&
      !canBeMember(following);
    if (isClaimed && (next.joint === "and" || ACTION.test(textOf(next.words)))) break;
    end++;
    if (next.joint !== "," && !(following?.joint === next.joint && following.joining.length === 1 && !following.widget))
      break;
  }
  return end;
}

/** Whether the labels that run up to `end` began as another widget's list, as in "a table with A, B, Save and Cancel buttons". */
function isContested(phrases: Phrase[], end: number): boolean {
  let start = end - 1;
  while (continues(phrases[start]) && canBeMember(phrases[start] as Phrase)) start--;
  const first = phrases[start];
  const owner = first && attaches(first) && canBeMember(first, true) ? phrases[start - 1] : first;
  if (!owner?.widget || owner.shared || owner.groups.length > 0 || (owner === first && !isCapitalised(first.after[0])))
    return false;
  const { kind, plural } = owner.widget;
  // A list that an "and" has closed takes no more.
  const isOpen = owner !== first || plural || phrases.slice(start + 1, end).some(({ joint }) => joint === "and");
  const sharedKind = phrases[end]?.widget?.kind;
  const areItsParts =
    sharedKind === kind ||
    (sharedKind === "section" && isOneOf(["tabs", "accordion"], kind)) ||
    (sharedKind === "link" && kind === "nav");
  return isOpen && !areItsParts && (plural || kind === "members" || takesMembers(kind));
}

/** Hands a plural back to the labels before it: "Lend and Cancel buttons", "A, B and C as stats". */
export function sharePlurals(phrases: Phrase[]): void {
  for (const [index, last] of phrases.entries()) {
    const { widget } = last;
    const isPlural = widget?.plural || (widget?.kind === "members" && last.before.length > 0);
    if (!widget || !isPlural || last.before.length === 0 || last.after.length > 0 || last.article) continue;
    if (last.groups.length > 0 && isOneOf(["checkbox", "radio", "switch", "members"], widget.kind)) continue;
    const contested = widget.kind !== "members" && isContested(phrases, index);
    // In "Name and Message fields", only the last is a text area.
    // In "Width and Height number fields", both are numbers.
    if (widget.kind === "input" && last.before.length > 1 && last.before.at(-1)?.text === "number")
      Object.assign(last, { widget: widgetNamed("numeric fields"), before: last.before.slice(0, -1) });
    const common = widget.keep && isOneOf(["textarea", "search"], widget.kind) ? widgetNamed("fields") : last.widget;
    for (let at = index - 1; at >= 0 && continues(phrases[at + 1]); at--) {
      const phrase = phrases[at] as Phrase;
      const text = textOf(phrase.words);
      const isNeighbour = at === index - 1 && last.joint !== "," && last.joining.length === 1;
      const implied = impliedKind(text);
      const isOtherField =
        implied &&
        (isOneOf(["button", "link", "checkbox", "select", "slider"], widget.kind) ||
          (isOneOf(["number", "date", "time"], widget.kind) && implied !== "input")) &&
        implied !== widget.kind &&
        !ACTION.test(text);
      if ((phrase.widget && !canBeMember(phrase, true)) || phrase.words.length === 0 || (!isNeighbour && isOtherField))
        break;
      if (contested && !isNeighbour && !ACTION.test(text)) break;
      if (
        phrase.groups.length > 0 &&
        !takesMembers(widget.kind as never) &&
        !isOneOf(["stat", "slider", "input", "progress"], widget.kind)
      )
        break;
      Object.assign(phrase, { widget: common, before: phrase.words, after: [], shared: true });
      last.shared = true;
      if (phrase.joint !== "," || phrase.article || phrase.shown) break;
    }
  }
}
