import { allNodes, isField } from "@core/screen";
import {
  allItems,
  CLICKED,
  CONTAINERS,
  expandSketch,
  type Item,
  isField as isFieldItem,
  isOneOf,
  type Sketch,
  sampleCell,
  widgetNamed,
} from "@core/screen/sketch";
import { words } from "@core/search";
import { readSubject, type Subject } from "../brief/subject.ts";
import { checkIntent, type Reading, readIntent } from "../read/intent.ts";
import { accountFor, type Design } from "./account.ts";
import { type Choice, namedPattern, nearestPattern } from "./choose.ts";
import { readListing } from "./listing.ts";
import { dropRemarks } from "./remarks.ts";
import { type Request, readRequest } from "./request.ts";
import { isGuessed, isLiteral } from "./trust.ts";

const NUMBERS = "two three four five six seven eight nine ten".split(" ");
/** These are whole with no label. */
const NAMELESS = ["search", "pagination", "divider", "breadcrumb", "avatar", "image", "rating", "row", "grid"] as const;
/** A list of widgets can make these. It is never a board, a player or an article. */
const LISTS_OF_WIDGETS = /^(forms|settings|dashboard|data)$/;
const FULL_LISTING = 4;
const LONG_REQUEST = 300;
const LEAST_SHARE = 0.6;
const LEAST_SHARE_OF_BRIEF = 0.9;
/** Words of a brief, which tells what people do with a product. The rules read lists of widgets. */
const BRIEF =
  /\b(?:should|must|users? (?:can|to)|lets? (?:me|users|them)|allows?|each \w+ has|that (?:shows|has)|goal:|features:)/i;
const LIKENESS = /^(?:something )?like |^(?:an? )?\p{Lu}\w+-style /iu;
const PRODUCT = /\b(?:app|application|website|site|game|platform|tool|system|landing page)$/i;

/** "a table of 6 ferries" has six rows. */
function countRows({ items }: Sketch, text: string): void {
  for (const table of allItems(items).filter(({ kind, rows, columns }) => kind === "table" && !rows && columns)) {
    const nouns = `rows|records|entries|${words(table.label ?? "").at(-1) ?? "rows"}`;
    const count = new RegExp(`\\b(\\d{1,2}|${NUMBERS.join("|")}) (?:\\w+ )?(?:${nouns})\\b`, "i").exec(text)?.[1];
    const length = count && (Number(count) || NUMBERS.indexOf(count.toLowerCase()) + 2);
    if (length)
      table.rows = Array.from({ length }, (_, row) => (table.columns ?? []).map((column) => sampleCell(column, row)));
  }
}

/** A widget that the request gave nothing to show. */
function isHollow({ kind, label, items, options, columns }: Item, parent?: Item): boolean {
  if (isOneOf(CONTAINERS, kind)) return !items?.length && parent?.kind !== "tabs" && parent?.kind !== "accordion";
  if (isOneOf(["list", "timeline", "steps", "nav"], kind)) return !options;
  return kind === "table" ? !columns : !label && !options && !isOneOf(NAMELESS, kind);
}

function hollowIn(items: Item[], parent?: Item): Item[] {
  return items.flatMap((item) => (isHollow(item, parent) ? [item] : hollowIn(item.items ?? [], item)));
}

/** Whether the request spells its widgets out, so that a pattern would only add strays. */
function isSpelledOut({ screen, leftOut }: Reading, text: string, domain: string): boolean {
  const hollow = hollowIn(screen.items);
  const named = allItems(screen.items).filter((item) => !isOneOf(CONTAINERS, item.kind) && !hollow.includes(item));
  const body = text.replace(/^\S+/, "");
  const literal = named.filter(({ label, options, columns }) =>
    [label, ...(options ?? columns ?? [])].some((each) => each && /^\P{Ll}/u.test(each) && body.includes(each)),
  );
  const fields = named.filter((item) => isFieldItem(item) && item.kind !== "search").length;
  // On a page that people read, "a title and a price" are no fields.
  const isGuess = ({ kind }: Item) =>
    isOneOf(["input", "number"], kind) && !/\b(field|input|box|form|editor|enter)(e?s)?\b/i.test(text);
  if (/^(content|commerce|navigation)$/.test(domain) && named.some(isGuess)) return false;
  // Read all but whole, with names of its own for the widgets that it lists.
  const ownNames = allItems(screen.items)
    .filter(({ kind }) => kind !== "section")
    .flatMap(({ kind, label, placeholder, options, columns, items = [] }) => [
      label,
      placeholder,
      ...(options ?? columns ?? []),
      ...(kind === "accordion" || kind === "tabs" ? items.map((pane) => pane.label) : []),
    ])
    .filter((each) => each && body.includes(each) && (/^\P{Ll}/u.test(each) || body.includes(`"${each}"`)));
  if (new Set(ownNames).size >= Math.max(2, leftOut.length * 2)) return true;
  const labelled = allItems(screen.items).filter(({ kind, label }) => label && !isOneOf(CONTAINERS, kind));
  if (leftOut.length === 0 && labelled.length >= 4 && LISTS_OF_WIDGETS.test(domain)) return true;
  if (named.length < leftOut.length + hollow.length) return false;
  if (!LISTS_OF_WIDGETS.test(domain) && leftOut.length + hollow.length > 0) return false;
  if (/^(forms|settings)$/.test(domain))
    return (
      (fields >= 2 && (literal.length >= 2 || leftOut.length + hollow.length <= 1 || fields > 4)) ||
      (fields === 1 && literal.length >= 2 && named.some(({ kind }) => !isOneOf(CLICKED, kind)))
    );
  return (
    literal.length >= 2 ||
    (fields >= 3 && leftOut.length + hollow.length === 0) ||
    (literal[0]?.kind === "table" && /\btable\b/i.test(text))
  );
}

function byRules(reading: Reading, { text, name }: Request): Design {
  const { screen, leftOut, assumed } = reading;
  countRows(screen, text);
  // The title is the header that was asked for.
  if (screen.title && screen.items.length > 1)
    screen.items = screen.items.filter(({ kind, label }) => kind !== "heading" || label);
  if (name && !screen.title?.includes(name) && !JSON.stringify(screen).includes(name)) screen.description = name;
  const { page, warnings } = expandSketch(screen);
  const account = accountFor(text, page, [reading.subject]);
  const doubts = [
    ...assumed.map((label) => `"${label}" was taken for a field, as it stands among fields.`),
    ...hollowIn(screen.items).map(
      ({ kind, label }) => `The request does not say what ${label ? `"${label}"` : `the ${kind}`} holds.`,
    ),
  ];
  const unseen = account.leftOut.filter(
    (phrase) => !leftOut.some((each) => each.includes(phrase) || phrase.includes(each)),
  );
  return { page, sketch: screen, leftOut: [...leftOut, ...unseen], doubts, warnings, share: account.share };
}

function nothing({ screen }: Reading, { text }: Request): Design {
  const title = screen.title && words(screen.title).length <= 6 ? screen.title : undefined;
  const items: Item[] = [{ kind: "alert", tone: "info", label: "Nothing is on this screen yet." }];
  const doubts = ["No widget and no known kind of screen was recognised, so this is a placeholder."];
  return { page: expandSketch({ title, items }).page, leftOut: [text.slice(0, 300)], doubts, warnings: [], share: 0 };
}

/** A listing with too few words to fill a screen gives way to the pattern, which takes its title. */
async function byListing(
  sketch: Sketch,
  request: Request,
  subject: Subject,
  choice?: Choice,
): Promise<Design | undefined> {
  const shown = allItems(sketch.items).filter(({ kind }) => !isOneOf(CONTAINERS, kind) && kind !== "divider");
  const words = shown.reduce((sum, { options = [], value }) => sum + Math.max(value ? 2 : 1, options.length), 0);
  if (choice?.isNamed && words < FULL_LISTING && !shown.some(isFieldItem))
    return (await import("./by-brief.ts")).byPattern(choice, request, subject, sketch.title);
  if (shown.length === 0) return undefined;
  const opening = /^[^.\n"']{3,80}(?=\.)/.exec(request.text)?.[0];
  if (opening && shown.some(isFieldItem)) sketch.title ??= readIntent(`${opening} with Name`).screen.title;
  const { page, warnings } = expandSketch(sketch);
  const { leftOut, share } = accountFor(request.text.replace(/^[^.]*\.|\([^()"]*\)/g, ""), page);
  return {
    page,
    sketch,
    leftOut,
    doubts: ["Only the named components and their quoted words were read."],
    warnings,
    share,
  };
}

async function bySentence(request: Request, subject: Subject, named?: Choice): Promise<Design> {
  const { text } = request;
  const reading = readIntent(text);
  const remarks = dropRemarks(reading.screen, text);
  const items = allItems(reading.screen.items);
  const unread = reading.leftOut.length + hollowIn(reading.screen.items).length;
  const isClear = items.length > 0 && unread === 0;
  const ruled = () => byRules({ ...reading, leftOut: [...reading.leftOut, ...remarks] }, request);
  const domain = /checkout|payment/.test(named?.pattern.name ?? "") ? "forms" : (named?.pattern.domain ?? "");
  // "a date picker for Start" is that widget, where "a date picker" alone is a block of the library.
  const isWhole = named && !(isClear && widgetNamed(named.as ?? "") && !PRODUCT.test(subject.thing));
  const isSpelled = isSpelledOut(reading, text, isWhole ? domain : "");
  const isList =
    (isSpelled || (isClear && !isWhole)) &&
    !(named && PRODUCT.test(subject.thing) && !isLiteral(items, text)) &&
    !LIKENESS.test(text) &&
    !isGuessed(reading, text, subject, !!named);
  const design = isList ? ruled() : undefined;
  const isBrief = BRIEF.test(text) || PRODUCT.test(subject.thing) || text.length > LONG_REQUEST;
  const isSure = design && design.leftOut.length + design.doubts.length === 0;
  if (
    design &&
    (isSure ||
      (isSpelled &&
        design.share >= (isBrief ? LEAST_SHARE_OF_BRIEF : LEAST_SHARE) &&
        (!isBrief || (unread <= 1 && isLiteral(items, text)))))
  ) {
    if (isWhole && !LISTS_OF_WIDGETS.test(domain)) {
      const note = `These are the widgets that were named. The pattern "${named.pattern.name}" is a whole screen of that kind.`;
      (isClear ? design.warnings : design.doubts).push(note);
    }
    return design;
  }
  const { byBrief } = await import("./by-brief.ts");
  return (await byBrief(request, subject, named ?? nearestPattern(text, subject))) ?? nothing(reading, request);
}

/** A request as a page: the widgets that it spells out, or else the pattern of the screen that it names. */
export async function designFor(intent: string): Promise<Design> {
  checkIntent(intent);
  const request = readRequest(intent);
  const subject = readSubject(request.text);
  const choice = namedPattern(request.text, subject);
  const listing = readListing(request.coded);
  const design =
    (listing && (await byListing(listing, request, subject, choice))) ?? (await bySentence(request, subject, choice));
  const absent =
    request.unwanted.length > 0 ? (await import("./exclude.ts")).exclude(design.page, request.unwanted) : [];
  // A pattern may show the unwanted thing under other words.
  const isRich =
    design.pattern && allNodes(design.page.children).some((node) => isField(node) || node.kind === "button");
  for (const phrase of isRich ? absent : []) design.doubts.push(`Nothing called "${phrase}" was found to leave out.`);
  return design;
}
