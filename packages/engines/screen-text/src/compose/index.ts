// A screen put together from the parts that a brief names, where the library has no whole one that holds them.
import { bare, type Subject, titleOf } from "../brief/subject.ts";
import { type Wish, wishesIn } from "../brief/wishes.ts";
import { ACTION } from "../read/vocabulary.ts";
import { BLOCKS } from "./blocks.ts";
import { dashboard, isLine, piece, records, site, tool } from "./frames.ts";
import { type Frame, isKnown, type Part, partFor } from "./part.ts";
import { capitalised, plural, samplesOf, singular } from "./source.ts";

export type { Frame, Part };

const MOST_PARTS = 16;
const KEEPER =
  /\b(?:tracker|tracking|log|manager|management(?: system)?|organi[sz]er|register|database|reminder|directory|catalog)$/i;
const STAGED =
  /\b(?:draw|paint|simulat|visuali[sz]|animat|3d|render|webcam|explor|maker|editor|viewer|playground|flow)/i;
const OF_A_CARD =
  /^(?:\w+ )?(?:photo|image|name|title|description|bio|role|price|rating|icon|avatar|timestamp|CTA button)s?$/i;
const USUAL_SECTIONS = ["Highlights", "About", "Testimonials", "Contact"];
const DOING: [RegExp, string][] = [
  [/calculat/i, "Calculate"],
  [/conver[ts]|encod/i, "Convert"],
  [/generat/i, "Generate"],
  [/solve/i, "Solve"],
  [/suggest|checker|tester|validat/i, "Check"],
];

export const wishesOf = ({ rest }: Subject) => wishesIn(rest, isKnown);
const wishFor = (text: string, verb: Wish["verb"]): Wish => ({ text, verb, options: [] });

/** Each once. After cards, a photo or a name is theirs, and no part of its own. */
export function partsOf(wishes: Wish[], frame: Frame): Part[] {
  const parts = new Map<string, Part>();
  let isInCards = false;
  for (const wish of wishes) {
    const part = partFor(wish, frame);
    const block = part?.as === "block" ? part.block : undefined;
    const isTheirs = isInCards && OF_A_CARD.test(wish.text) && frame !== "site";
    if (!part || isTheirs) continue;
    isInCards = !!block && (BLOCKS[block].shape === "grid" || block === "timeline");
    const isSingle = block && /^(quotes|prices|map|countdown|menu)$/.test(block);
    const key = isSingle
      ? block
      : singular((block === "list" ? (samplesOf(part.title, part.title)[0] ?? "") : part.title).toLowerCase());
    // "Age" and "calculated age" are one figure.
    const isRepeat = part.as === "stat" && parts.get(key.split(" ").at(-1) ?? "")?.as === "stat";
    if (!parts.has(key) && !isRepeat) parts.set(key, part);
  }
  return [...parts.values()].slice(0, MOST_PARTS);
}

/** What a product keeps a list of, and the properties that it is given. */
export function recordOf(subject: Subject, wishes: Wish[]) {
  const nounOf = ({ text }: Wish) =>
    text
      .replace(/^(?:remove|delete|edit|update) | (?:by|for|of|per|across) .*/g, "")
      .split(" ")
      .slice(-2)
      .join(" ");
  const kept = wishes.filter(
    (wish) =>
      wish.verb === "keep" && wish.text.split(" ").length <= 5 && !/\b(features|options|things)$/.test(wish.text),
  );
  const first = wishes.findIndex(({ verb }) => verb === "field");
  const length = wishes.slice(first).findIndex(({ verb }) => verb !== "field");
  const own = first < 0 ? [] : wishes.slice(first, length < 0 ? undefined : first + length);
  // "Users log sleep, work and mood" lists the properties of one entry.
  const listed =
    own.length === 0 &&
    kept.length > 2 &&
    kept.every(
      ({ options, text }) => options.length === 0 && !ACTION.test(text) && !/^(?:\w+ing|complete)\b/i.test(text),
    )
      ? kept.map((wish) => ({ ...wish, verb: "field" as const }))
      : [];
  const saved = wishes
    .filter(({ verb, text }) => verb === "do" && /^save /i.test(text))
    .map(({ text }) => text.slice(5));
  const many = [...kept.map(nounOf), ...(KEEPER.test(bare(subject.thing)) ? saved : [])].find(
    (noun) => singular(noun) !== noun,
  );
  const owner =
    own.length > 0
      ? wishes.slice(0, first).findLast(({ verb }) => verb === "keep" || verb === "show" || verb === "do")
      : undefined;
  const isKeeper = KEEPER.test(bare(subject.thing));
  const noun = owner
    ? nounOf(owner)
    : listed.length + own.length > 0
      ? "entry"
      : (many ?? (isKeeper ? "entry" : undefined));
  return noun ? { noun: noun.toLowerCase(), properties: [...own, ...listed] } : undefined;
}

function withPurpose(subject: Subject, given: Part[]): Part[] {
  const parts = [...given];
  const about = `${subject.thing} ${subject.purpose ?? ""}`;
  const has = (...kinds: string[]) => parts.some((part) => kinds.includes(part.as === "block" ? part.block : part.as));
  const deed = DOING.find(([sign]) => sign.test(about))?.[1];
  const isBlank = !!subject.goal && !deed && parts.every(({ as }) => /^(button|field|stat)$/.test(as));
  if ((STAGED.test(about) || isBlank) && !has("stage", "chart"))
    parts.push({ as: "block", block: "stage", title: "Preview", wish: wishFor("", "show") });
  if (deed && has("field") && !has("stat", "list", "prose", "stage", "chart", "table"))
    parts.push({
      ...(deed === "Generate" ? { as: "block", block: "list", title: "Results" } : { as: "stat", title: "Result" }),
      wish: wishFor("", "show"),
    });
  const isSent = parts.some(({ as, wish }) => as === "button" && wish.verb !== "do" && !wish.isFeature);
  if (has("field") && !isSent && (deed || /\bform\b/i.test(about)))
    parts.unshift({ as: "button", title: deed ?? "Submit", wish: wishFor("", "press") });
  return parts;
}

function composeRecords(subject: Subject, wishes: Wish[]): string | undefined {
  const record = recordOf(subject, wishes);
  if (!record) return undefined;
  const topic = bare(subject.thing).replace(KEEPER, "").trim().split(" ").at(-1);
  const [name, date, notes] = [(record.noun === "entry" && topic) || "Name", "Date", "Notes"].map((text) =>
    wishFor(text, "field"),
  ) as [Wish, Wish, Wish];
  const own = partsOf(record.properties, "records");
  const isBeside = (part: Part) =>
    part.as === "block"
      ? !isLine(part) &&
        !/^(list|form)$/.test(part.block) &&
        singular(part.title.toLowerCase()) !== singular(record.noun)
      : part.as !== "button" || part.wish.verb !== "do" || /^(export|import|print|download|share)/i.test(part.title);
  const others = wishes.filter(({ verb }) => verb !== "field" && verb !== "enter");
  const title = titleOf(subject) ?? capitalised(plural(record.noun));
  const plan = { title, lead: subject.goal, parts: partsOf(others, "records").filter(isBeside) };
  return records(
    plan,
    record.noun,
    own.some(({ title }) => /name|title/i.test(title)) || own.length > 2
      ? own
      : own.length > 1
        ? partsOf([name, ...record.properties], "records")
        : partsOf([name, date, ...record.properties, notes], "records"),
  );
}

/** "A password input that…" is itself the first part, and "a grid of speakers" is the speakers. */
function itselfOf({ thing, about }: Subject): Wish[] {
  const isHolder = /^(grid|list|carousel|set)$/i.test(thing);
  const own = (isHolder ? (about.split(" for ").at(-1) ?? "") : bare(thing)).replace(/^\S+(?:['’]s|-style) /, "");
  const isPart =
    /^(carousel|grid)$/i.test(thing) || (isKnown(own) && !/\b(form|card|section|detail|header)$/i.test(own));
  // A picker is shown open.
  return isPart ? [wishFor(own.replace(/ picker$/i, " checklist"), "has")] : [];
}

export const isListing = ({ thing, about }: Subject) => /^(?:table|list)$/i.test(thing) && !!about;

/** In "a list of payments with amount and date", what is no widget is a column. */
function asListing({ about }: Subject, wishes: Wish[]): Wish[] {
  const isColumn = ({ text, verb }: Wish) =>
    verb === "has" && text.split(" ").length <= 2 && !/search|filter|pagination|column|button|row/i.test(text);
  const columns = wishes.filter(isColumn).map(({ text }) => text.replace(/ (?:indicator|badge)s?$/, ""));
  const options =
    columns.length > 0 ? [...(columns.some((each) => /name|title/i.test(each)) ? [] : ["name"]), ...columns] : [];
  return [{ ...wishFor(`${about} table`, "has"), options }, ...wishes.filter((wish) => !isColumn(wish))];
}

/** The Wireweave text of a brief in a frame. Nothing, where too little was understood to fill it. */
export function compose(subject: Subject, wishes: Wish[], frame: Frame): string | undefined {
  const planOf = (parts: Part[]) => ({ title: titleOf(subject) ?? "Overview", lead: subject.goal, parts });
  switch (frame) {
    case "records":
      return composeRecords(subject, wishes);
    case "site": {
      const isBare = partsOf(wishes, frame).filter((part) => part.as === "block" && !isLine(part)).length < 2;
      const usual = isBare ? USUAL_SECTIONS.map((text) => wishFor(text, "has")) : [];
      return site(planOf(partsOf([...wishes, ...usual], frame)));
    }
    case "dashboard": {
      const named = partsOf(isListing(subject) ? asListing(subject, wishes) : wishes, frame);
      // "Show a churn analysis" is answered by a chart and its rows, where it names neither.
      const isOpen = subject.isQuestion && !named.some(({ as }) => as === "chart" || as === "table");
      const parts = isOpen
        ? [...named, ...partsOf([wishFor(`${subject.thing} chart`, "has"), wishFor("details table", "has")], frame)]
        : named;
      const guesses = parts.filter(({ isGuess, title }) => isGuess && title.includes(" "));
      return guesses.length * 3 < parts.length * 2 && parts.some(({ isGuess }) => !isGuess || parts.length < 5)
        ? dashboard(planOf(parts))
        : undefined;
    }
    case "piece":
      return piece(planOf(partsOf(wishes, frame)));
    default: {
      const named = partsOf([...itselfOf(subject), ...wishes], frame);
      // What is shown is a figure only where something is entered to work it out from.
      const hasFields = named.some(({ as }) => as === "field");
      const parts = withPurpose(
        subject,
        named.filter(({ as, isGuess }) => hasFields || as !== "stat" || !isGuess),
      );
      const isEnough = parts.length > 1 || parts.some(({ isGuess }) => !isGuess);
      return isEnough ? tool(planOf(parts)) : undefined;
    }
  }
}
