import { type Mention, mentionsIn, type Pattern, patterns, searchPatterns } from "@core/screen-patterns";
import { words } from "@core/search";
import { bare, readSubject, type Subject } from "../brief/subject.ts";

/** A last noun says what family a product is of, where the library has no screen of its very kind. */
const FAMILIES: [RegExp, string][] = [
  [/^board$/, "kanban"],
  [/^(tracker|log|manager|organi[sz]er|system|register|database|hub|portal|reminder|bank)$/, "record-keeper"],
  [/^(generator|creator|maker|builder)$/, "generator-tool"],
  [/^(workspace|editor|writer)$/, "text-editor"],
  [/^(assistant|tutor|bot)$/, "ai-chat"],
  [/^form$/, "contact"],
  [/^(layout|shell)$/, "app-shell"],
  [/^table$/, "data-table"],
  [/^(navigation|nav|header|menu)$/, "navbar"],
  [/^(game|challenge|puzzle|tetris|pong|pacman)$/, "game-screen"],
  [/^(map|finder|locator)$/, "map-finder"],
  [/^(website|site|homepage|pitch)$/, "landing"],
];
/** These say where a screen stands in its product, and little of what is on it. */
const PLACES = /^(dashboard|landing|mobile-home|app-shell)$/;
/** A last noun that leaves the thing before it what it is: a "blog template" is a blog. */
const SAME_THING =
  /^(website|site|system|section|layout|form|flow|modal|popup|dialog|panel|card|grid|list|table|header|home|homepage|feed|game|library|banner|slider|dashboard|center|set|generator|maker|timer|player|tracking|management|style)$/;

/** One thing of a shop. */
const DETAIL = /\b(?:marketplace|store|shop|listing|app) details?$/i;
/** More is a sentence that was not understood. */
const MOST_THING_WORDS = 8;
const LEAST_COVERAGE = 0.7;

export interface Choice {
  pattern: Pattern;
  /** The request names it, where otherwise it is only the nearest. */
  isNamed: boolean;
  /** The words that name it. */
  as?: string;
}

const choiceOf = ({ pattern, words }: Mention): Choice => ({ pattern, isNamed: true, as: words.join(" ") });
/** In "Stripe's pricing table", the owner is not the thing. */
const mentions = (text: string) => mentionsIn(text.replace(/(?<!\S)\S+['’]s /g, ""));

/** In English the last noun is the thing: "a chat settings page" is settings. */
function namedBy(thing: string): Mention | undefined {
  const all = words(bare(thing.replace(/(?<!\S)\S+['’]s /g, "")));
  // A "recipe manager" is what a "recipe app" is, and not one recipe.
  const [asApp] = /^(manager|organi[sz]er|planner|tracker)$/.test(all.at(-1) ?? "")
    ? mentions(`${all.slice(0, -1).join(" ")} app`).filter(({ words }) => words.at(-1) === "app")
    : [];
  const found = mentions(thing);
  // Of "team chat" and "chat app", the first says more.
  const last = found.find(({ at, words }) => at + words.length >= all.length) ?? found.at(-1);
  const beyond = last ? all.slice(last.at + last.words.length) : [];
  if (last && beyond.length === 0 && (last.words.length > 1 || !asApp)) return last;
  if (last && last.words.length > 1 && asApp) return last;
  return asApp ?? (beyond.every((word) => SAME_THING.test(word)) ? last : undefined);
}

/** "A dashboard for server monitoring" and "a YouTube-style home page" are better served by that product's own screen. */
function productOf(place: Mention, { thing, about }: Subject): Mention | undefined {
  const { name, domain } = place.pattern;
  if (/landing|marketing/.test(place.words.join(" "))) return undefined;
  const asDashboards = [about, thing].flatMap((text) =>
    words(text).flatMap((_, at, all) => mentions(`${all.slice(Math.max(0, at - 1), at + 1).join(" ")} dashboard`)),
  );
  const asApps = words(thing).flatMap((word) => mentions(`${word} app`).filter(({ words }) => words.length > 1));
  return [
    ...(name === "dashboard" ? asDashboards : []),
    ...mentions(thing),
    ...mentions(about),
    ...(name === "mobile-home" ? asApps : []),
  ].find(
    ({ pattern }) =>
      !PLACES.test(pattern.name) && (name !== "dashboard" || pattern.domain === domain || pattern.domain === "data"),
  );
}

/** The pattern for the kind of screen that a request names. */
export function namedPattern(request: string, subject = readSubject(request)): Choice | undefined {
  // A name may run past the thing: "a search bar with autocomplete".
  const [first] = mentionsIn(request.slice(0, 200));
  if (first && first.at < 6 && first.words.some((word) => /^(with|to|in|of|for)$/.test(word)) && first.words.length > 2)
    return choiceOf(first);
  const { thing, about } = subject;
  const isSite = /\b(web)?site$/i.test(thing);
  const isVague =
    isSite || /^(form|modal|popup|modal popup|section|card|card layout|grid|set|list|layout)?$/i.test(bare(thing));
  const named =
    (DETAIL.test(bare(thing)) ? mentions("product page")[0] : namedBy(thing)) ??
    (isVague ? namedBy(about.split(" for ").at(-1) ?? "") : undefined);
  return named && choiceOf((PLACES.test(named.pattern.name) && productOf(named, subject)) || named);
}

const longMention = (texts: string[]) => texts.flatMap(mentions).find(({ words }) => words.length > 1)?.pattern;

/** For a request that names none: one that it speaks of, one named by some of its words, or its family's. */
export function nearestPattern(
  request: string,
  { thing, about, purpose = "" } = readSubject(request),
): Choice | undefined {
  const own = words(bare(thing));
  // A picker in some product's style is not that product.
  if (own.length > MOST_THING_WORDS || /-style .*(?:picker|selector|input|button|menu|list)$/i.test(thing))
    return undefined;
  const noun = own.at(-1) ?? "";
  const family = patterns.find(({ name }) => name === FAMILIES.find(([nouns]) => nouns.test(noun))?.[1]);
  const [hit] = own.length > 1 && noun !== "game" ? searchPatterns(own.join(" "), 1) : [];
  const isWidget = /^(?:button|input|link|badge|notification)$/.test(own.join(" "));
  // "An app that tracks plants" is a plant tracker, but one that calculates paint is no paint app.
  const topics = own.length > 0 ? own : /^(?:calculat|conver|generat)/.test(purpose) ? [] : words(purpose);
  const asApp = longMention(topics.flatMap((word) => [`${word} app`, `${word.replace(/s$/, "")} tracker`]));
  const mentioned = mentions(thing).at(-1)?.pattern;
  const pattern =
    longMention([thing, about, isWidget ? "" : purpose]) ??
    longMention([...own, ...(own.length === 1 ? words(purpose) : [])].map((word) => `${word} ${noun}`)) ??
    // "Board" and "builder" say less than the word before them.
    (noun === "board" ? mentioned : noun === "builder" ? asApp : undefined) ??
    (hit && hit.coverage > LEAST_COVERAGE ? hit.item : undefined) ??
    family ??
    mentioned ??
    asApp;
  return pattern && { pattern, isNamed: false };
}

/** For a request of which nothing else could be made: the pattern of one of its parts, or the nearest to its words. */
export function spokenPattern({ thing, about, rest }: Subject, wishes: { text: string }[]): Choice | undefined {
  const opening = `${thing} ${about} ${rest[0]?.text ?? ""}`.slice(0, 300);
  const [hit] = thing ? searchPatterns(bare(thing), 1) : [];
  const pattern =
    wishes.map(({ text }) => namedBy(text)).find(Boolean)?.pattern ??
    longMention([opening]) ??
    (hit && hit.coverage >= 0.5 && words(bare(thing)).length > 1 ? hit.item : undefined) ??
    patterns.find(
      ({ name }) => name === "generator-tool" && /\b(?:AI|generat\w+|suggest\w*|recommend\w*)\b/.test(opening),
    );
  return pattern && { pattern, isNamed: false };
}
