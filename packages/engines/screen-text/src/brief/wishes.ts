import type { Sentence } from "./sentences.ts";

/** What the words before a part say of it. `keep` is what is recorded, and `field` a property of that. */
export type Verb =
  "has" | "show" | "enter" | "pick" | "adjust" | "upload" | "filter" | "press" | "keep" | "field" | "do";

/** One thing that a brief asks for. */
export interface Wish {
  text: string;
  /** Absent where the words stand in no list. */
  verb?: Verb;
  /** Its words in quotes. */
  quote?: string;
  /** What its brackets list. */
  options: string[];
  /** It may be only the second half of the wish before it, as in "awards and recognition". */
  isTail?: boolean;
  /** It stands in a list of features, which are things that the product does. */
  isFeature?: boolean;
}

const VERBS: [Verb, string][] = [
  ["has", "include|have|has|contain|feature|hold|provide|offer|need|combine"],
  [
    "show",
    "show|display|see|view|get|visuali[sz]e|calculate|suggest|generate|compare|rank|identify|reveal|preview|monitor",
  ],
  ["enter", "enter|input|type|write|paste|ask for|take|fill (?:in|out)"],
  ["pick", "pick|choose|select"],
  ["adjust", "adjust|change|control|set"],
  ["upload", "upload|attach"],
  ["filter", "(?:filter|sort|segment)(?: \\w+)? by|filter between"],
  ["keep", "add|log|track|post|list|create|manage|record|catalog|organi[sz]e|store|assign"],
  [
    "do",
    "save|export|import|download|print|share|copy|delete|remove|edit|update|rename|reset|clear|publish|search|filter|rate",
  ],
];
const SIGNS = VERBS.map(([verb, words]) => [verb, new RegExp(`^(?:${words})s?$`, "i")] as const);
/** After one of these, a word that could be a noun is a verb. */
const BEFORE_VERB =
  "to|should|must|can|will|i|it|we|you|they|that|which|me|also|then|users?|people|anyone|clients|customers|host";
/** These are nouns as often as verbs. */
const ALSO_NOUN =
  /^(feature|offer|need|display|view|rank|preview|monitor|input|type|select|change|control|set|upload|log|track|post|list|record|catalog|store|export|import|download|print|share|copy|edit|update|reset|clear|search|filter|rate|save|delete|add)s?$/i;
const ANY_VERB = `(?:${VERBS.map(([, words]) => words).join("|")})s?`;
const VERB = new RegExp(`(?:^|\\b(?<lead>${BEFORE_VERB}) (?:\\w+ly )?)(?<verb>${ANY_VERB})(?: |$)`, "i");
const OPENER = /(?:^| )(with|including|featuring|showing|displaying|containing|presenting|has|have|holds|includes) /i;
/** "sliders for" says what each thing in its list is. */
const LISTED_WIDGETS =
  /^(?:add |an? |the |two |three |four )?(?:(?:input |text |form )?(fields|inputs)|(sliders)|(buttons|options)|(filters))(?: (?:for|to)(?: the)? |$)/i;
const JOINT =
  /((?:(?<! ) +)?[,;:] *(?:(?:and|then|plus|or) )*| (?:and|then|plus|alongside|as well as|\+|&|→)(?: then)? | ?[—–] ?| ?\b\d\) )/;
const HELD = /"[^"]*"|“[^“”]*”|(?<![\w])['‘][^'’]{1,60}['’](?!\w)|\([^()]*\)/g;
const MARK = /\uE000(\d+)\uE001/g;
/** A noun phrase ends here. */
const CLAUSE =
  /(?:^| )(?:should|must|can|will|is|are|allows?|allowing|lets?|that|which|who|where|when|whether|so|if|while|before|after|based|using|via|from|as|i|we|it|they|you|to|without|like|such|at|in|on|but|each|every|through|into|next to|underneath|below|above|centered|frequently|shown|offered|rendered|used|included|displayed)(?: .*|$)/i;
/** A word before one of these is a verb, though not one of ours: "animate a teacup". */
const OTHER_DEED =
  /^(?!(?:an?|the|about|meet) )(?:\w+ ){1,2}(?<! (?:of|for|by|in|on|with|from|to|as|at) )(?:an?|the|their|them|it|any|your|my|up|out)(?: |$)|^(?:click|tap|drag|mark|browse|join) /i;
const BUTTON = /^(?:an? |the )?((?:\w+ ){1,3}button)$/i;
const DETERMINER = /^(?:an?|the|their|my|your|all|new|by|me|\d+) /i;
const SETS = /^(enter|pick|adjust|field)$/;
const IDIOMS =
  /\b(?:drag and drop|terms and conditions|call to action|before and after|date and time|side by side|how it works|question and answer)\b/gi;
const KEYS: Record<string, Verb> = {
  input: "enter",
  inputs: "enter",
  fields: "enter",
  columns: "field",
  outputs: "show",
};

function membersOf(bracketed: string): string[] {
  const inside = bracketed.slice(1, -1).replace(/^(?:e\.g\.|like|such as),? /, "");
  const members = inside
    .split(/(?:(?<! ) +)?[,/] *(?:and |or )?| or /)
    .map((each) => each.replace(/^['"‘“]|['"’”]$/g, ""));
  // A bracket would be read as a mark in a table's cell.
  return members.filter((each) => each && !/^etc|\[/.test(each) && each.length <= 30);
}

class ListReader {
  readonly wishes: Wish[] = [];
  private readonly held: string[] = [];
  /** The list ends with the member being read. */
  private isLast = false;
  private isTail = false;
  /** The list is of what people do, so a word that could be a noun is a verb. */
  private isOfDeeds = false;

  constructor(private verb?: Verb) {}

  read(sentence: string): Wish[] {
    const masked = sentence
      .replace(/ we (?:offer|provide)\b|\b(?:details|fields|properties) (?:like|such as) /gi, "")
      .replace(IDIOMS, (idiom) => idiom.replaceAll(" ", "-"))
      .replace(HELD, (whole) => `\uE000${this.held.push(whole) - 1}\uE001`);
    const pieces = masked.split(JOINT);
    for (let at = 0; at < pieces.length; at += 2) {
      const joint = pieces[at - 1] ?? "";
      if (this.isLast && this.verb === "field") this.verb = undefined;
      this.isLast = /\band\b/.test(joint);
      this.isTail = joint === " and " && !!pieces[at + 1]?.includes(",");
      if (joint.includes(";") && !sentence.includes(":")) this.verb = undefined;
      if (/^(?:use|using|persist|store) /i.test(pieces[at] ?? "") && !/^use cases/i.test(pieces[at] ?? "")) break;
      if (/^ *:/.test(joint)) this.verb ??= "has";
      let rest = this.readPiece(pieces[at]?.trim() ?? "", at === 0);
      while (rest) rest = this.readPiece(rest, false);
    }
    return this.wishes;
  }

  /** Reads up to the next verb or "with". Gives what is left of the piece. */
  private readPiece(piece: string, isOpening: boolean): string | undefined {
    const listed = LISTED_WIDGETS.exec(piece);
    const button = this.verb && BUTTON.exec(piece)?.[1];
    const [acting, opener] = [this.verbIn(piece, isOpening), OPENER.exec(piece)];
    if (listed && (listed[0].endsWith(" ") || !listed[4])) {
      if (this.verb !== "field")
        this.verb = listed[1] ? "enter" : listed[2] ? "adjust" : listed[3] ? "press" : "filter";
      this.isLast = false;
      for (const member of piece.slice(listed[0].length).split(" or ")) this.add(member);
    } else if (button) this.wishes.push({ text: button, verb: "has", options: [] });
    else if (acting && (!opener || acting.at <= opener.index)) {
      this.add(piece.slice(0, acting.at));
      // In "view and delete events with a title and a date", the events are what is kept.
      const isKept = acting.verb === "do" && this.isOfDeeds && /^\w+s with /.test(acting.object);
      this.isOfDeeds = acting.verb !== "has" && (this.isOfDeeds || acting.verb !== "show" || acting.isByPeople);
      this.verb = isKept ? "keep" : acting.verb;
      if (this.verb !== "do") return acting.object;
      // "export totals" is a button under its whole words.
      this.add(acting.whole);
    } else if (opener)
      return this.readAround(
        piece.slice(0, opener.index),
        opener[1] ?? "",
        piece.slice(opener.index + opener[0].length),
      );
    else {
      // "questions by subject and topic" names their fields.
      const [, kept, field] = (this.verb === "keep" && /^(\w+s) by (\w+)$/.exec(piece)) || [];
      if (kept) return this.readAround(kept, "with", field ?? "");
      // In a list of things, one member that is not understood ends nothing.
      if (OTHER_DEED.test(piece) && this.verb !== "has") this.verb = undefined;
      this.add(piece);
      // What follows "categories like food" is more examples, and no further field.
      if (SETS.test(this.verb ?? "") && / (?:like|such as|to an?) /.test(piece)) this.verb = undefined;
    }
    return undefined;
  }

  /** After "with" or "has" come a record's fields, a part's details, or a new list. Gives them, unless they are details. */
  private readAround(before: string, opener: string, after: string): string | undefined {
    const [isHaving, isShowing] = [/^(ha|includes)/.test(opener), /^(show|display)/.test(opener)];
    const owner = isHaving && /^(?:each |every |an? |(?=\w+s$))([\w -]{2,24})$/i.exec(before)?.[1];
    if (owner || (opener === "with" && (this.verb === "keep" || /^each$/i.test(before)))) {
      this.verb = "keep";
      this.add(owner || before);
      [this.verb, this.isLast] = ["field", false];
      return after;
    }
    if (OTHER_DEED.test(before) && this.verb !== "has") this.verb = undefined;
    if (this.verb && before && !isHaving && !CLAUSE.test(before)) {
      this.add(isShowing && /\b(?:chart|graph|table|card)$/i.test(before) ? `${before} of ${after}` : before, after);
      if (/\b(?:(?:heat)?map|chart|graph)\b/i.test(after) && !isShowing) this.add(after);
      return undefined;
    }
    this.add(before);
    this.verb = isShowing ? "show" : "has";
    return after;
  }

  private verbIn(piece: string, isOpening: boolean) {
    const found = VERB.exec(piece);
    const { lead, verb: word = "" } = found?.groups ?? {};
    const verb = SIGNS.find(([, sign]) => sign.test(word))?.[0];
    if (!found || !verb) return undefined;
    const object = piece.slice(found.index + found[0].length).replace(/^(?:me|us) /, "");
    // In a list of things, "filter chips" and "upload progress" are things.
    const isVerb =
      lead ||
      isOpening ||
      !ALSO_NOUN.test(word) ||
      DETERMINER.test(object) ||
      this.isOfDeeds ||
      (verb === "do" && /^\S+$/.test(object) && !/^(filter|search|edit)/i.test(word));
    if (!isVerb || /^(of|for|fields?|inputs?|buttons?|bar|box)\b/.test(object)) return undefined;
    const isByPeople = !!lead && !/^(it|that|which|should|must|will)$/i.test(lead);
    return { verb, at: found.index, object, whole: `${word} ${object}`, isByPeople };
  }

  private add(phrase: string, detail?: string): void {
    const marks = [...`${phrase} ${detail ?? ""}`.matchAll(MARK)].map(([, at]) => this.held[Number(at)] ?? "");
    const plain = (text: string) => text.replace(MARK, "").replace(/ +/g, " ").trim();
    const text = plain(phrase)
      .replace(
        /^(?:(?:an?|the|their|my|your|all|some|its|any|one|me|between|various|multiple|a few|few|and|what(?:'s| is)?|sections? for)(?: |$))+/i,
        "",
      )
      .replace(/\b(?:the )?user's /i, "")
      .replace(CLAUSE, "")
      .replace(/(?: (?:for|of|by|an?|the))+$/, "");
    const quote = marks.find((each) => each[0] !== "(")?.slice(1, -1);
    const bracketed = marks.find((each) => each[0] === "(");
    const last = this.wishes.at(-1);
    if (quote && !text && last?.text === "button") last.quote ??= quote;
    else if ((text && (this.verb === "do" || !OTHER_DEED.test(text))) || (quote && this.verb === "press"))
      this.wishes.push({
        text,
        verb: this.verb,
        quote,
        options: bracketed ? membersOf(bracketed) : [],
        isTail: this.isTail,
      });
  }
}

/** "sliders (wind, tide)" is a slider for each. */
function spread(wish: Wish): Wish[] {
  const noun = /^(slider|toggle|button|field|input)s$/i.exec(wish.text)?.[1];
  return noun && wish.options.length > 1
    ? wish.options.map((option) => ({ ...wish, text: `${option} ${noun}`, options: [] }))
    : [wish];
}

const SHARED = / (button|input|field|slider|toggle|chart|graph)s$/i;

/** In "start, pause and reset buttons", each is a button. */
function shareNouns(wishes: Wish[], isKnown: (text: string) => boolean): Wish[] {
  for (const [at, wish] of wishes.entries()) {
    const noun = SHARED.exec(wish.text)?.[1];
    for (let back = at - 1; noun; back--) {
      const other = wishes[back];
      if (!other || other.verb !== wish.verb || other.text.includes(" ") || isKnown(other.text)) break;
      other.text += ` ${noun}`;
    }
  }
  return wishes;
}

/** Each thing that the sentences list. `isKnown` says whether words name a part by themselves. */
export function wishesIn(sentences: Sentence[], isKnown: (text: string) => boolean): Wish[] {
  let carried: Verb | undefined;
  return sentences.flatMap(({ key, text, isBullet }) => {
    // "Pricing: three tiers" is one part, and "Features: …" lists some.
    if (key && !KEYS[key] && !/^(features|requirements|prompt)$/.test(key) && isKnown(key))
      return [{ text: key, verb: "has", options: [] }];
    const wishes = new ListReader(key ? (KEYS[key] ?? "has") : isBullet ? carried : undefined).read(text);
    // The bullets under "It shows:" are its list.
    if (text.endsWith(":")) carried = "has";
    return shareNouns(wishes.flatMap(spread), isKnown).map((wish) =>
      key === "features" ? { ...wish, isFeature: true } : wish,
    );
  });
}

const MOST_STEPS = 8;

/** The steps of a flow, from "Steps: a, b, c" or "a → b → c". */
export function stepsIn(sentences: Sentence[]): string[] {
  const listed = sentences
    .find(({ key, text }) => key === "steps" || / (?:→|->) /.test(text))
    ?.text.replace(/^.*: ?/, "");
  const steps = listed
    ?.split(/ (?:→|->) |, (?:and )?/)
    .map((step) => step.replace(/^./, (letter) => letter.toUpperCase()));
  return steps && steps.length <= MOST_STEPS && steps.every((step) => step.length <= 30) ? steps : [];
}
