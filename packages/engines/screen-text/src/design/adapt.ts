// A pattern, given the name, the lists and the parts that a request names.
import { allNodes, childrenOf, contentOf, isField, mapNodes, Names, type Node, type Page } from "@core/screen";
import { allItems, CONTAINERS, isField as isFieldItem, isOneOf } from "@core/screen/sketch";
import { Losses } from "@core/screen-formats/losses";
import { read } from "@core/screen-formats/wireweave";
import type { Pattern } from "@core/screen-patterns";
import { stem, words } from "@core/search";
import { labelKey } from "../edit/alter.ts";
import { Editor } from "../edit/editor.ts";
import { reconnect, snapshot } from "../edit/reconnect.ts";
import { readItems } from "../read/intent.ts";
import { Account, phrasesIn } from "./account.ts";
import type { Request } from "./request.ts";

const MAX_ADDED = 4;
const SHORT_REQUEST = 200;
const COUNTS = ["two", "three", "four", "five", "six"];
const GROUP = "columns|lanes|tiers|plans|cards|tabs|stages";
const NAMES = String.raw`(?:["'][^"']+["']|\p{Lu}[\p{L}\p{N}-]*(?: [\p{L}-]+)??)`;
const LIST = `${NAMES}(?:(?:, (?:and )?| and | ?/ ?)${NAMES})+`;
const LISTED = new RegExp(
  String.raw`(?:${GROUP})(?: for| named| called)?\s*[:(]?\s*(${LIST})(?=[).;\n]|$|,| with)|(${LIST}) (?:${GROUP})\b`,
  "u",
);
const TITLED = /\b(?:titled?|heading|headline)(?: of| is| saying| that says)?:? ["“']([^"”]{1,80}?)["”'](?!\w)/i;
const COUNTED = new RegExp(
  String.raw`\b([2-6]|${COUNTS.join("|")})[ -](?:\w+ )?(?:${GROUP.replaceAll("s|", "s?|")})\b`,
  "i",
);

export async function pageOf({ source, name }: Pick<Pattern, "source" | "name">): Promise<Page> {
  const reading = await read(source, new Losses());
  const [page] = reading.valid ? reading.screen.pages : [];
  if (!reading.valid || !page) throw new Error(`The screen "${name}" does not parse.`);
  return { ...page, layout: undefined, children: contentOf(reading.screen, page) };
}

const SHOWS = ["icon", "image", "avatar", "text", "heading", "list", "nav", "chart", "timeline", "progress"] as const;
/** The node that holds the title of a card, a column or a tab. */
const titleOf = (box: Node) =>
  allNodes([box]).find(
    (node) =>
      node.kind === "heading" ||
      (node.kind === "text" && node.bold) ||
      (childrenOf(node).length > 0 && "label" in node && node.label),
  );

/** The tiers of a price list, or the lanes of a board: the largest siblings that each have a title. */
function groupIn(page: Page): Node | undefined {
  const groups = allNodes(page.children).filter(
    (node) =>
      isOneOf(["grid", "row", "tabs"], node.kind) &&
      childrenOf(node).length > 1 &&
      childrenOf(node).every((child) => isOneOf(["card", "stack", "section", "pane"], child.kind) && titleOf(child)),
  );
  return groups.sort((a, b) => allNodes([b]).length - allNodes([a]).length)[0];
}

/** Gives the group as many members as the request says, with the names that it lists. Returns the words that this accounts for. */
function regroup(page: Page, text: string): string[] {
  const listed = LISTED.exec(text);
  const labels = (listed?.[1] ?? listed?.[2])
    ?.split(/, (?:and )?| and | ?\/ ?/)
    .map((label) => label.replace(/^["']|["']$/g, ""));
  const counted = COUNTED.exec(text)?.[1]?.toLowerCase();
  const count = labels?.length ?? (counted && (Number(counted) || COUNTS.indexOf(counted) + 2));
  const group = count && count <= 6 ? groupIn(page) : undefined;
  const members = group ? childrenOf(group) : [];
  if (!group || !count || (!labels && count > members.length)) return [];
  const names = new Names(allNodes(page.children).map(({ id }) => id));
  const [last] = members.slice(-1) as [Node];
  while (members.length < count)
    members.push(...mapNodes([structuredClone(last)], (node) => ({ ...node, id: names.take(node.id) })));
  members.length = count;
  if (group.kind === "grid") group.columns = count;
  for (const [at, member] of members.entries()) {
    const title = titleOf(member);
    if (title && labels) Reflect.set(title, labelKey(title), labels[at]);
    if (member.span) Object.assign(member, { span: undefined, grow: 1 });
  }
  return [counted ?? "", listed?.[0] ?? ""];
}

function rebrand(page: Page, { brand }: Pattern, name: string): Page {
  const renamed = brand
    ? JSON.parse(
        JSON.stringify(page, (key, value) =>
          typeof value === "string" && key !== "id" && key !== "target" ? value.split(brand).join(name) : value,
        ),
      )
    : page;
  if (JSON.stringify(renamed) !== JSON.stringify(page)) return renamed;
  const holder = allNodes(page.children).find((node) => node.kind === "main" || node.kind === "card") ?? page;
  const children = "children" in holder ? holder.children : undefined;
  children?.unshift({ id: "brand", kind: "text", text: name, bold: true });
  return page;
}

/** Adds the widgets that the request names outright and the pattern lacks. */
function addParts(page: Page, { domain }: Pattern, text: string, more: string[]): string[] {
  const account = new Account(page, more);
  const lacking = phrasesIn(text)
    .slice(1)
    .filter((phrase) => account.check(phrase).missing.length > 0);
  // A brief's phrases are prose, and its parts are added another way.
  if (lacking.length > MAX_ADDED || text.length > SHORT_REQUEST || text.includes("\n")) return [];
  const isForm =
    (/^(forms|settings)$/.test(domain) || /\b(form|checkout|fields?|inputs?)\b/i.test(text)) &&
    allNodes(page.children).some((node) => node.actions?.some((action) => action.do === "submit")) &&
    !allNodes(page.children).some(({ kind }) => isOneOf(["table", "chart", "sidebar"], kind));
  const [editor, before] = [new Editor(page), snapshot(page)];
  for (const phrase of lacking) {
    const { screen, leftOut, assumed } = readItems(phrase, { withTitle: false, mood: isForm ? "form" : "display" });
    const isPlain = allItems(screen.items).every((item) => {
      const isNamed = item.label
        ? item.label.split(" ").length <= 4
        : isOneOf(["search", "pagination", "breadcrumb"], item.kind);
      return (
        isNamed &&
        !isOneOf(CONTAINERS, item.kind) &&
        (isForm || !isFieldItem(item) || item.kind === "search") &&
        // "Source currency" and "Generate names" are the pattern's own field and button, in other words.
        !(item.label && account.knows(words(item.label).at(item.kind === "button" ? 0 : -1) ?? "")) &&
        !isOneOf(SHOWS, item.kind) &&
        (item.kind !== "table" || item.columns) &&
        (item.kind !== "stat" || /\d/.test(String(item.value))) &&
        (!item.label || !/\b(?:the|other|one|\d)\b/i.test(item.label))
      );
    });
    if (isPlain && screen.items.length > 0 && leftOut.length + assumed.length === 0)
      editor.apply({ quote: phrase, op: "add", items: screen.items });
  }
  if (editor.changes.length > 0 && allNodes(page.children).some(isField)) reconnect(page, before);
  return [...editor.warnings];
}

function headingOf(page: Page) {
  const main = allNodes(page.children).find(({ kind }) => kind === "main");
  return allNodes(main ? [main] : page.children)
    .filter((node) => node.kind === "heading")
    .sort((a, b) => a.level - b.level)[0];
}

/** A heading that only names the kind of screen gives way to a subject that says more. A person's or a place's name stays. */
export function retitle(page: Page, { name, names, domain }: Pattern, subject: string): void {
  const heading = headingOf(page);
  const own = new Set([name, ...names].flatMap(words).map(stem));
  const isOwn = (word: string) => own.has(stem(word));
  const isGeneric =
    name === "landing" || domain === "data" || words(String(heading?.text)).some(isOwn) || heading?.text === page.title;
  // A pattern of several kinds is headed with the one that was asked for.
  const isShown = (word: string) => words(`${heading?.text} ${name}`).map(stem).includes(stem(word));
  const isKindOnly = heading?.text === page.title || words(String(heading?.text)).every(isOwn);
  if (
    heading &&
    isGeneric &&
    !/^(dashboard|admin panel)$/i.test(subject) &&
    !words(subject).every(isKindOnly ? isShown : isOwn)
  )
    heading.text = subject.replace(/ (landing |home ?)page$/i, "");
}

export async function adapt(pattern: Pattern, { text, name }: Request, title?: string) {
  let page = await pageOf(pattern);
  if (name) page = rebrand(page, pattern, name);
  const named = title ?? TITLED.exec(text)?.[1];
  const heading = headingOf(page);
  if (named && heading) heading.text = named;
  const stands = [pattern.name, ...pattern.names, ...pattern.has, ...regroup(page, text)];
  return { page, stands, warnings: addParts(page, pattern, text, stands) };
}
