import { CONTAINERS, isOneOf } from "@core/screen/sketch";
import { takesMembers } from "./item.ts";
import { canBeMember } from "./lists.ts";
import { type Phrase, readPhrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { cut, find, keysOf, labelOf, pattern } from "./tokens.ts";

const NOUN = pattern(
  "form|page|screen|dashboard|card|panel|app|view|ui|interface|wizard|survey|questionnaire|settings|preferences|widget|layout",
);
const PLAIN_NOUN = pattern("(page|screen|view|ui|interface|widget|layout)$|^(form|card|panel|app)$");

export interface Heading {
  title?: string;
  /** All the words that say what the screen is, in lower case. */
  subject: string;
  phrase: Phrase;
}

function titleOf({ words }: Phrase): string | undefined {
  const quote = words.find(({ type }) => type === "quote");
  if (quote) return quote.text;
  const rest = [...words];
  const naming = find(rest, pattern("called|named|titled"));
  if (naming) return labelOf(rest.slice(naming.end));
  cut(
    rest,
    pattern("^(form|page|screen|card|panel|app|view|ui|interface|widget) (for|to|about|of)( (an?|the|my|our))?(?= .)"),
  );
  cut(rest, pattern("(that|which|where|so) .*"));
  cut(rest, PLAIN_NOUN);
  return labelOf(rest);
}

/** Takes the words that name the whole screen off the front of its first sentence, if it starts with such words. */
export function takeHeading(phrases: Phrase[], hasMore: boolean): Heading | undefined {
  const opening = phrases.findIndex((phrase, at) => at > 0 && phrase.joint !== "and");
  const length = opening > 0 && opening <= 2 && attaches(phrases[opening]) && !phrases[0]?.widget ? opening : 1;
  const tokens = phrases.slice(0, length).flatMap((each, at) => [...(at ? each.joining : []), ...each.tokens]);
  const columns = cut(tokens, pattern("(?<=^|^an? )(two|three|2|3)[ -]columns?( layout| grid)?(?! table)"))?.groups[0];
  const phrase = readPhrase({ joint: "start", joining: [], tokens });
  if (columns) Object.assign(phrase, { layout: "grid", settings: { across: /two|2/.test(columns) ? 2 : 3 } });
  const next = phrases[length];
  const { widget, words, groups, before, after, article } = phrase;
  const noun = find(words, NOUN);

  let isTitle: boolean;
  if (columns && !widget) isTitle = true;
  else if (phrase.shown && !noun) isTitle = false;
  // "Invoice list with a search box and a table" is a screen that lists invoices.
  else if (
    widget?.kind === "list" &&
    next?.article &&
    attaches(next) &&
    phrases.slice(1).some((each) => each.widget?.kind === "table")
  )
    isTitle = true;
  else if (keysOf(words) === "pricing table" && (!next || next.count)) isTitle = true;
  else if (widget?.kind === "section")
    isTitle =
      !!noun &&
      !widget.plural &&
      !phrases
        .slice(1)
        .some(
          (each) =>
            each.widget?.kind === "section" &&
            !each.widget.plural &&
            keysOf(each.words).includes("card") &&
            noun.end > 0 &&
            keysOf(words).includes("card"),
        );
  else if (widget && widget.kind !== "members") {
    // "Price alert: …" and "Packing checklist with checkboxes…" name the screen, though they end in a widget's word.
    const ownsNext =
      (takesMembers(widget.kind) || widget.plural) &&
      next &&
      (canBeMember(next, true) ||
        next.widget?.kind === "members" ||
        next.widget?.kind === widget.kind ||
        (isOneOf(["nav", "accordion"], widget.kind) && next.widget?.plural));
    const isNamed =
      (before.length > 0 || (widget.everyday && !!next?.article && !takesMembers(widget.kind))) &&
      after.length + groups.length === 0 &&
      !isOneOf(CONTAINERS, widget.kind) &&
      words[0]?.type !== "quote";
    isTitle =
      (isNamed && !ownsNext && (next?.joint === ":" ? !article : attaches(next) && widget.kind === "checklist")) ||
      (!!noun && noun.end <= before.length && noun.end < words.length - 1);
  } else if (noun)
    isTitle =
      noun.end === words.length ||
      !!find(words.slice(noun.end), pattern('^(for|to|about|of|called|named|titled|that|which|where|")')) ||
      attaches(next);
  else
    isTitle =
      groups.length === 0 &&
      !phrase.settings.max &&
      (next ? attaches(next) && next.widget?.kind !== "members" : hasMore || words.length > 0);
  if (!isTitle) return undefined;

  phrases.splice(0, length);
  // Before a colon, a verb is part of the title: "Create your account: …".
  const isLiteral =
    next?.joint === ":" &&
    !noun &&
    !phrase.layout &&
    groups.length === 0 &&
    !find(tokens, pattern('^(an?|i|we|please|(need|want|make|build|create|design) (me )?an?)|"'));
  const heading = {
    title: isLiteral ? labelOf(tokens) : titleOf(phrase),
    subject: keysOf(isLiteral ? tokens : words),
    phrase,
  };
  // In "a form for Plot, Crop and Date", the list starts inside the heading.
  const lead = find(words, pattern("(form|dashboard) (for|of)"));
  if (lead && next && /^(,|and)$/.test(next.joint) && !next.article) {
    phrases.unshift(
      readPhrase({
        joint: ":",
        joining: [],
        tokens: [...words.slice(lead.end), ...tokens.filter(({ type }) => type === "group")],
      }),
    );
    return {
      ...heading,
      title: titleOf({ ...phrase, words: words.slice(0, lead.end - 1) }),
      phrase: { ...phrase, groups: [] },
    };
  }
  return heading;
}
