import { type Sentence, sentencesIn } from "./sentences.ts";

/** What a request says that its screen is. */
export interface Subject {
  /** Such as "yoga studio website". Empty for "an app that…". */
  thing: string;
  /** What follows "for", "of" or "like". */
  about: string;
  /** Its own name, where it is given one. */
  name?: string;
  /** What it does: its goal, or what follows "that" or "to". */
  purpose?: string;
  /** The purpose, where the request states it as a line of its own. */
  goal?: string;
  /** It asks to be shown figures, as in "Show churn by month", and names no screen. */
  isQuestion: boolean;
  /** The sentences that may name its parts, the first without the words above. */
  rest: Sentence[];
}

const ASKING =
  /^(?:.{0,40}?\b(?:looking for|(?:want|need|like|you) to|help me|can you) +)?(?:(?:please|just) +)?(?:(build|create|make|design|develop|generate|implement|write|produce|render|draw|sketch|mock up|set up|give|show|display|visuali[sz]e|analy[sz]e|compare|map|calculate|identify|(?:i|we) (?:need|want|would like)) +(?:(?:me|us) +)?)?/i;
/** Words of praise, of size and of technique, before the noun. */
const TRIM =
  /(?<![\w.-])(?:an?|the|our|my|new|simple|basic|modern|clean|polished|responsive|beautiful|realistic|professional|interactive|classic|small|compact|lightweight|minimal|minimalist|flashy|rough|quick|humorous|creative|cozy|warm|full|fictional|static|well-designed|(?:one|single)-(?:page|file)|full-screen|web-based|dark mode|react|vue(?:\.js)?|html|[\w.]+-(?:branded|looking))(?:,? +|$)/gi;
const PACKAGING = /,? in (?:a|one) single (?:html )?file,?|\((?:[\w-]+\.)+\w+\)| with (?:the )?following \w+:?/gi;
/** These say only that it is software. */
export const CONTAINER =
  /(?:^| )(?:(?:web|mobile) )?(?:app|application|page|screen|ui|interface|component|widget|view|tool|platform|wireframe|something|clone|demo|prototype|mockup|template|file)s?$/i;
const THING_END =
  /\s(?:with|that|which|where|(?:by )?showing|displaying|featuring|including|containing|having|presenting|so|(?<!similar )to(?! do\b)|using|in|i can|people can|but|aimed|focus(?:ed|ing) on|designed|shown|inside|as an?|within|against|called|named)\s|\s?[:;(—–]|, (?=(?:and|but|with|using|for)\b)/i;
const ABOUT = /(?:^|\s)(?:for|like|of|about|on|similar to|inspired by)(?:\s|$)/i;
const NAMED = /\b(?:called|named) ["'“]?(\p{Lu}[\p{L}\p{N}&'-]*(?: \p{Lu}[\p{L}\p{N}&'-]*){0,3})/u;

const trimmed = (text: string) =>
  text
    .replace(TRIM, "")
    .replace(/[ -]based\b/, "")
    .replace(/["“”]|^'|'$/g, "")
    .replace(/,.*/, "")
    .trim();

/** "habit tracker app UI" is "habit tracker". */
export function bare(thing: string): string {
  const shorter = thing.replace(CONTAINER, "");
  return shorter === thing ? thing : bare(shorter);
}

export function readSubject(request: string): Subject {
  const sentences = sentencesIn(request.replace(PACKAGING, ""));
  const keyed = (keys: RegExp) => sentences.find(({ key = "" }) => keys.test(key))?.text;
  const [first = { text: "" }, ...others] = sentences.filter(
    ({ key = "" }) => !/^(name|title|goal|purpose)$/.test(key),
  );
  const [asking = "", verb = ""] = ASKING.exec(first.text) ?? [];
  // "Price alert: a Symbol field" opens with what it is.
  const opening = first.key && first.key !== "prompt" ? `${first.key}: ${first.text}` : first.text.slice(asking.length);
  const end = THING_END.exec(`${opening} `)?.index ?? opening.length;
  const [thing = "", ...about] = opening.slice(0, end).split(ABOUT);
  const given = keyed(/^(name|title)$/)?.slice(0, 80);
  const goal = keyed(/^(goal|purpose)$/)?.slice(0, 160);
  const tail = opening.slice(end).trim();
  const subject = {
    thing: trimmed(thing),
    about: trimmed(about.join(" for ")),
    name: given ?? NAMED.exec(opening)?.[1],
    goal,
    purpose: goal ?? /^(?:that|to) ([^,;:(]{8,200})/.exec(tail)?.[1],
    isQuestion: /^(show|visuali|analy|compare|map|calculate|identify)/i.test(verb) && !/^an? /i.test(opening),
    rest: [{ text: tail }, ...others],
  };
  if (/^(?:by showing|focus\w+ on) /.test(tail)) subject.rest[0] = { text: tail.replace(/^\S+ \S+/, "showing") };
  else if (subject.isQuestion && (/ (?:by|per) |^top /.test(thing) || !tail))
    subject.rest[0] = { text: `show ${opening}` };
  if (bare(subject.thing) && !(/^(?:web)?site$/i.test(subject.thing) && /^serves? as/.test(subject.purpose ?? "")))
    return subject;
  // "A component for a fitness tracker" is a fitness tracker.
  const role = /^(?:(?:serve|function|act|work)s? as|builds?|demonstrates?|presents?) (.+)/i.exec(
    subject.purpose ?? "",
  )?.[1];
  const [inner = "", ...further] = given
    ? [given]
    : role
      ? [trimmed(role.replace(/^an? \w+ and /, ""))]
      : subject.about.split(" for ");
  return { ...subject, thing: inner, about: further.join(" for ") };
}

const MOST_TITLE_WORDS = 6;
const SITE = / ?\b(?:landing|home ?page|home|(?:web)?site|product page|campaign)$/i;

/** What to head the screen with: its name, or what it is. A site is headed with whom it is for. */
export function titleOf({ name, thing, about, purpose }: Subject): string | undefined {
  const own = bare(thing.replace(/^\S+['’]s /, ""));
  const owner = own.replace(SITE, "") || about.split(" for ")[0];
  const isHolder = /^(table|list|grid|carousel|timeline|section|set)$/i.test(own) && about;
  const title =
    name ??
    (isHolder ? about.split(" for ").at(-1) : undefined) ??
    (SITE.test(own) ? owner : own || purpose?.split(/ and /)[0]);
  const isShort = title && /^[\p{L}\p{N}'’&→/. -]+$/u.test(title) && title.split(" ").length <= MOST_TITLE_WORDS;
  return isShort ? title.replace(/^./, (letter) => letter.toUpperCase()) : undefined;
}
