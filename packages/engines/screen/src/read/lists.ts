import { isOneOf, TEXT_FIELDS } from "../screen.ts";
import { takesMembers } from "./item.ts";
import type { Phrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { isCapitalised, textOf } from "./tokens.ts";
import { ACTION, impliedKind } from "./vocabulary.ts";

const continues = (phrase: Phrase | undefined): phrase is Phrase => /^(,|and|or)$/.test(phrase?.joint ?? "");

/** Inside a list, "Image" and "Credit card" are members, where "an image" and "Save button" start something new. */
export function canBeMember(phrase: Phrase, isFirst = false): boolean {
  const { widget, words, article, groups, after } = phrase;
  if (article && !isFirst) return false;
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

/** Hands a plural back to the labels before it: "Lend and Cancel buttons", "A, B and C as stats". */
export function sharePlurals(phrases: Phrase[]): void {
  for (const [index, last] of phrases.entries()) {
    const { widget } = last;
    const isPlural = widget?.plural || (widget?.kind === "members" && last.before.length > 0);
    if (!widget || !isPlural || last.before.length === 0 || last.after.length > 0 || last.article) continue;
    if (last.groups.length > 0 && /^(checkbox|radio|switch|members)$/.test(widget.kind)) continue;
    for (let at = index - 1; at >= 0 && continues(phrases[at + 1]); at--) {
      const phrase = phrases[at] as Phrase;
      const text = textOf(phrase.words);
      const isNeighbour = at === index - 1 && last.joint !== "," && last.joining.length === 1;
      const implied = impliedKind(text);
      const isOtherField =
        implied &&
        !isOneOf([...TEXT_FIELDS, "date"], widget.kind as never) &&
        /^(button|link|checkbox|select|slider)$/.test(widget.kind) &&
        implied !== widget.kind &&
        !ACTION.test(text);
      if ((phrase.widget && !canBeMember(phrase, true)) || phrase.words.length === 0 || (!isNeighbour && isOtherField))
        break;
      if (
        phrase.groups.length > 0 &&
        !takesMembers(widget.kind as never) &&
        !/^(stat|slider|input|progress)$/.test(widget.kind)
      )
        break;
      Object.assign(phrase, { widget, before: phrase.words, after: [], shared: true });
      last.shared = true;
      if (phrase.joint !== "," || phrase.article) break;
    }
  }
}
