import { cuesFor, keywords, senseOf, sensesOf, termsFor, words } from "@core/search";
import type { Summary } from "../registry/schema.ts";
import type { Request } from "./request.ts";

/** What one word of a request counts for, by where an item has it. */
const WEIGHT = { head: 1.9, phrase: 1.3, name: 1.15, term: 1, cue: 0.5, weak: 0.45, description: 0.3 };

/** Words that name an item when they stand alone, and in a longer request usually describe another. */
const WEAK = new Set(
  sensesOf(
    `list row box view text field input item line title type press photo messages form layout container padding search
    find options product change label button card order payment day month year time bottom check code amount setting bio
    notification status error info help turn hide bubble filter profile password comment note description count`,
  ),
);

export const bareName = ({ name }: Summary) => name.replace(/^@.*\//, "");

/** "Built on Text" is about another item. */
export const ownDescription = ({ description }: Summary) =>
  description.replace(/\b(Extends the|[Bb]uilt on|used by) [^.]*/g, "");

interface Profile {
  /** With their filler: "sign in" is more than "sign". */
  phrases: string[][];
  singles: Map<string, number>;
  /** What the registry itself says of it, and its one-word terms. */
  own: Set<string>;
  /** Each name as one word, weak or not. */
  wholes: Set<string>;
}
const profiles = new WeakMap<Summary, Profile>();

function profileOf(item: Summary): Profile {
  const known = profiles.get(item);
  if (known) return known;
  const name = bareName(item);
  const names = [name, ...termsFor(name)];
  const profile: Profile = {
    phrases: [],
    singles: new Map(),
    wholes: new Set(),
    own: new Set(
      sensesOf(
        [name, item.title, ownDescription(item), ...termsFor(name).filter((term) => !term.includes(" "))].join(" "),
      ),
    ),
  };
  const note = (sense: string, weight: number) =>
    profile.singles.set(sense, Math.max(profile.singles.get(sense) ?? 0, weight));
  for (const word of keywords([ownDescription(item), ...names].join(" "))) note(senseOf(word), WEIGHT.description);
  for (const word of [...cuesFor(name), ...keywords(name)]) note(senseOf(word), WEIGHT.cue);
  for (const each of names) {
    const senses = sensesOf(each);
    const whole = senseOf(words(each).join(""));
    profile.wholes.add(whole);
    if (senses.length > 1) profile.phrases.push(senses);
    if (!WEAK.has(whole)) note(whole, each === name ? WEIGHT.name : WEIGHT.term);
    else note(whole, each === name ? WEIGHT.cue + 0.2 : WEIGHT.weak);
  }
  profiles.set(item, profile);
  return profile;
}

/** How strongly a request points at an item, and whether it does so clearly enough to list it. */
export function evidenceFor(item: Summary, { senses, weights, pairs, head }: Request) {
  const { phrases, singles, own, wholes } = profileOf(item);
  const found = new Map([...weights.keys()].map((sense) => [sense, singles.get(sense) ?? 0]));
  const raise = (parts: string[], weight: number) => {
    for (const sense of parts) if (found.has(sense)) found.set(sense, Math.max(found.get(sense) ?? 0, weight));
  };
  for (const phrase of phrases) {
    const places = phrase.map((sense) => senses.indexOf(sense));
    if (places.includes(-1)) continue;
    // Word order does not count, but words far apart are less of a phrase.
    const gaps = Math.max(...places) - Math.min(...places) + 1 - phrase.length;
    raise(phrase, gaps <= 2 ? WEIGHT.phrase : WEIGHT.cue + 0.2);
  }
  for (const [joined, parts] of pairs) if ((singles.get(joined) ?? 0) >= WEIGHT.term) raise(parts, WEIGHT.phrase);
  if (head && wholes.has(head)) {
    const isAlone = senses.indexOf(head) === senses.findIndex((sense) => weights.has(sense));
    raise([head], isAlone && senseOf(bareName(item)) === head ? WEIGHT.head : WEIGHT.term);
  }
  const matched = [...found.values()].filter((weight) => weight > 0);
  const isNamed = matched.some((weight) => weight >= WEIGHT.term);
  return {
    score: [...found].reduce((sum, [sense, weight]) => sum + weight * (weights.get(sense) ?? 0), 0),
    isNamed,
    isRelated:
      isNamed || [...weights.keys()].filter((sense) => own.has(sense)).length > weights.size / 2 || matched.length >= 2,
  };
}
