import { allNodes, childrenOf, mapNodes, Names, type Page } from "@core/screen";
import { widgetNamed } from "@core/screen/sketch";
import { keywords } from "@core/search";
import { type Subject, titleOf } from "../brief/subject.ts";
import type { Wish } from "../brief/wishes.ts";
import { BLOCKS } from "../compose/blocks.ts";
import { results } from "../compose/frames.ts";
import { compose, type Part, partsOf, wishesOf } from "../compose/index.ts";
import { Account, accountFor } from "./account.ts";
import { adapt, pageOf, retitle } from "./adapt.ts";
import { type Choice, spokenPattern } from "./choose.ts";
import type { Design } from "./index.ts";
import { framesFor } from "./plan.ts";
import type { Request } from "./request.ts";

const NO_GRAMMAR = new Set<string>();
const MOST_APPENDED = 6;

const APPENDED = /^(chart|table|stat)$/;

/** Whether a page shows a part already. A block is known by its last noun, and a figure by any of its words. */
function holding(page: Page, stands: string[]) {
  const account = new Account(page, stands);
  return ({ as, title }: Part, isStrict = false) => {
    const telling = keywords(title).filter((word) => !widgetNamed(word) || /^(timeline|photos|images)$/.test(word));
    if (isStrict) return telling.every((word) => account.knows(word));
    return telling.length === 0 || (as === "block" ? telling.slice(-1) : telling).some((word) => account.knows(word));
  };
}

/** Puts the larger parts that a pattern lacks at the end of its main area. Gives their titles. */
async function append(page: Page, domain: string, wishes: Wish[], holds: (part: Part) => boolean): Promise<string[]> {
  const [root, other] = page.children;
  const main =
    allNodes(page.children).find(({ kind }) => kind === "main") ?? (!other && root?.kind === "stack" && root);
  const isLarge = (part: Part) =>
    part.as === "block"
      ? part.block === "alert" ||
        (BLOCKS[part.block].shape !== "line" && !/^(list|stage|prose|code|checks)$/.test(part.block))
      : APPENDED.test(part.as) && (part.as !== "stat" || domain === "dashboard");
  const parts = partsOf(wishes, domain === "dashboard" ? "dashboard" : "tool")
    .filter((part) => isLarge(part) && !holds(part))
    .slice(0, MOST_APPENDED);
  if (!main || domain === "chat" || parts.length === 0) return [];
  const more = await pageOf({ name: "more", source: `page { ${results(parts)} }` });
  const names = new Names(allNodes(page.children).map(({ id }) => id));
  childrenOf(main).push(...mapNodes(more.children, (node) => ({ ...node, id: names.take(node.id) })));
  return parts.map(({ title }) => title);
}

export async function byPattern(
  { pattern, isNamed }: Choice,
  request: Request,
  subject: Subject,
  title?: string,
): Promise<Design> {
  const { page, stands, warnings } = await adapt(
    pattern,
    { ...request, name: request.name ?? (pattern.brand && subject.name) },
    title,
  );
  const added = await append(page, pattern.domain, wishesOf(subject), holding(page, stands));
  const { leftOut, share } = accountFor(request.text, page, stands, NO_GRAMMAR);
  // After the account, as a title alone does not make the sample content fit.
  const own = !title && !request.name && subject.thing && titleOf(subject);
  if (own) retitle(page, pattern, own);
  const { name, domain } = pattern;
  const doubts = [
    ...(isNamed ? [] : [`The request names no known kind of screen. The nearest is "${name}".`]),
    ...(added.length > 0 ? [`Added with placeholder content: ${added.map((each) => `"${each}"`).join(", ")}.`] : []),
  ];
  return {
    page,
    pattern: { name, domain },
    leftOut,
    doubts,
    share,
    warnings: [`This is the ${name} pattern, with its sample content.`, ...warnings],
  };
}

/** A brief as the pattern that holds its parts, or else as those parts in a frame. */
export async function byBrief(request: Request, subject: Subject, choice?: Choice): Promise<Design | undefined> {
  const wishes = wishesOf(subject);
  const { pattern } = choice ?? {};
  const holds = pattern
    ? holding(await pageOf(pattern), [pattern.name, ...pattern.names, ...pattern.has])
    : () => false;
  for (const frame of framesFor(subject, wishes, choice, holds)) {
    const source = compose(subject, wishes, frame);
    if (!source) continue;
    const page = await pageOf({ name: frame, source });
    const doubts = [
      "The parts that the request names were laid out with placeholder content, and their kinds were guessed.",
    ];
    return { page, ...accountFor(request.text, page, [], NO_GRAMMAR), doubts, warnings: [] };
  }
  const last = choice ?? spokenPattern(wishes);
  return last && byPattern(last, request, subject);
}
