// A screen put together from the parts that a brief names, where the library has no whole one that holds them.
import { bare, type Subject, titleOf } from "../brief/subject.ts";
import { type Wish, wishesIn } from "../brief/wishes.ts";
import { BLOCKS } from "./blocks.ts";
import { dashboard, records, site, tool } from "./frames.ts";
import { type Frame, isKnown, type Part, partFor } from "./part.ts";
import { capitalised, plural, singular } from "./source.ts";

export type { Frame, Part };

const MOST_PARTS = 16;
const KEEPER =
  /\b(?:tracker|tracking|log|manager|management(?: system)?|organi[sz]er|register|database|reminder|directory|catalog)$/i;
const STAGED =
  /\b(?:draw|paint|simulat|visuali[sz]|animat|3d|render|webcam|explor|maker|editor|viewer|playground|flow)/i;
const OF_A_CARD = /^(?:\w+ )?(?:photo|image|name|title|description|bio|role|price|rating|icon|avatar|CTA button)s?$/i;
const USUAL_SECTIONS = ["Highlights", "About", "Testimonials", "Contact"];
const DOING: [RegExp, string][] = [
  [/calculat/i, "Calculate"],
  [/conver[ts]|encod/i, "Convert"],
  [/generat/i, "Generate"],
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
    isInCards = !!block && BLOCKS[block].shape === "grid";
    const isSingle = block && /^(quotes|prices|map|countdown|menu)$/.test(block);
    const key = isSingle ? block : singular(part.title.toLowerCase());
    if (!parts.has(key)) parts.set(key, part);
  }
  return [...parts.values()].slice(0, MOST_PARTS);
}

/** What a product keeps a list of, and the properties that it is given. */
export function recordOf(subject: Subject, wishes: Wish[]) {
  const nounOf = ({ text }: Wish) =>
    text
      .replace(/ (?:by|for|of|per|across) .*/, "")
      .split(" ")
      .slice(-2)
      .join(" ");
  const kept = wishes.filter((wish) => wish.verb === "keep" && wish.text.split(" ").length <= 5);
  const first = wishes.findIndex(({ verb }) => verb === "field");
  const length = wishes.slice(first).findIndex(({ verb }) => verb !== "field");
  const own = first < 0 ? [] : wishes.slice(first, length < 0 ? undefined : first + length);
  // "Users log sleep, work and mood" lists the properties of one entry.
  const listed =
    own.length === 0 && kept.length > 2 && kept.every(({ options }) => options.length === 0)
      ? kept.map((wish) => ({ ...wish, verb: "field" as const }))
      : [];
  const saved = wishes
    .filter(({ verb, text }) => verb === "do" && /^save /i.test(text))
    .map(({ text }) => text.slice(5));
  const many = [...kept.map(nounOf), ...(KEEPER.test(bare(subject.thing)) ? saved : [])].find(
    (noun) => singular(noun) !== noun,
  );
  const owner = own.length > 0 ? wishes[first - 1] : undefined;
  const isKeeper = KEEPER.test(bare(subject.thing));
  const noun = owner ? nounOf(owner) : listed.length > 0 ? "entry" : (many ?? (isKeeper ? "entry" : undefined));
  return noun ? { noun: noun.toLowerCase(), properties: [...own, ...listed] } : undefined;
}

function withPurpose(subject: Subject, given: Part[]): Part[] {
  const parts = [...given];
  const about = `${subject.thing} ${subject.purpose ?? ""}`;
  const has = (...kinds: string[]) => parts.some((part) => kinds.includes(part.as === "block" ? part.block : part.as));
  const deed = DOING.find(([sign]) => sign.test(about))?.[1];
  if (STAGED.test(about) && !has("stage", "chart"))
    parts.push({ as: "block", block: "stage", title: "Preview", wish: wishFor("", "show") });
  if (deed && has("field") && !has("stat", "list", "stage", "chart", "table"))
    parts.push({ as: "stat", title: "Result", wish: wishFor("", "show") });
  if (has("field") && !has("button") && (deed || /\bform\b/i.test(about)))
    parts.push({ as: "button", title: deed ?? "Submit", wish: wishFor("", "press") });
  return parts;
}

/** The Wireweave text of a brief in a frame. Nothing, where too little was understood to fill it. */
export function compose(subject: Subject, wishes: Wish[], frame: Frame): string | undefined {
  const plan = { title: titleOf(subject) ?? "Overview", lead: subject.goal, parts: [] };
  if (frame === "records") {
    const record = recordOf(subject, wishes);
    if (!record) return undefined;
    const topic = bare(subject.thing).replace(KEEPER, "").trim().split(" ").at(-1);
    const usual = [record.noun === "entry" && topic ? topic : "Name", "Date", "Notes"].map((text) =>
      wishFor(text, "field"),
    );
    const own = partsOf(record.properties, frame);
    const parts = partsOf(
      wishes.filter(({ verb }) => verb !== "field" && verb !== "enter"),
      frame,
    ).filter((part) =>
      part.as === "block"
        ? BLOCKS[part.block].shape !== "line" && !/^(list|form)$/.test(part.block)
        : part.as !== "button" || part.wish.verb !== "do" || /^(export|import|print|download|share)/i.test(part.title),
    );
    const title = titleOf(subject) ?? capitalised(plural(record.noun));
    return records(
      { ...plan, title, parts },
      record.noun,
      own.length > 1 ? own : partsOf([...usual.slice(0, 2), ...record.properties, ...usual.slice(2)], frame),
    );
  }
  // "A password input that…" is itself the first part.
  const own = /^(grid|list|carousel|set)$/i.test(subject.thing)
    ? (subject.about.split(" for ").at(-1) ?? "")
    : bare(subject.thing);
  const isPart = /^(carousel|grid)$/i.test(subject.thing) || (isKnown(own) && !/\b(form|card|section)$/i.test(own));
  const itself = frame === "tool" && isPart ? [wishFor(own.replace(/^\S+['’]s /, ""), "has")] : [];
  if (frame === "dashboard" && /^table$/i.test(own) && subject.about)
    itself.push(wishFor(`${subject.about} table`, "has"));
  const parts = partsOf([...itself, ...wishes], frame);
  if (frame === "site") {
    const isBare = parts.filter((part) => part.as === "block" && BLOCKS[part.block].shape !== "line").length < 2;
    return site({
      ...plan,
      parts: isBare ? partsOf([...wishes, ...USUAL_SECTIONS.map((text) => wishFor(text, "has"))], frame) : parts,
    });
  }
  if (frame === "dashboard") return parts.length > 0 ? dashboard({ ...plan, parts }) : undefined;
  const all = withPurpose(subject, parts);
  const isEnough =
    all.length > 1 ||
    itself.length > 0 ||
    all.some((part) => part.wish.quote || (part.as === "block" && part.block !== "list"));
  return all.length > 0 && isEnough ? tool({ ...plan, parts: all }) : undefined;
}
