import { type Subject, titleOf } from "../brief/subject.ts";
import { stepsIn } from "../brief/wishes.ts";
import { compose, wishesOf } from "../compose/index.ts";
import { accountFor, type Design } from "./account.ts";
import { adapt, pageOf, retitle } from "./adapt.ts";
import { type Choice, spokenPattern } from "./choose.ts";
import { extend, holding } from "./extend.ts";
import { framesFor } from "./plan.ts";
import type { Request } from "./request.ts";

const NO_GRAMMAR = new Set<string>();
const ON_A_PHONE = /\b(?:mobile|phone|iphone|android|ios)\b(?![- ](?:game|first|friendly))/i;
const PHONE_WIDTH = 390;

const widthOf = ({ text }: Request) =>
  ON_A_PHONE.test(text.split(/ (?:with|that|for|on) |[.,]/)[0] ?? "") && { width: PHONE_WIDTH };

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
  // What a game names is in its playing field.
  const added = /\bgame\b/i.test(subject.thing)
    ? []
    : await extend(page, pattern.domain, stands, wishesOf(subject), stepsIn(subject.rest));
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
    page: { ...page, ...widthOf(request) },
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
    return {
      page: { ...page, ...(frame !== "site" && widthOf(request)) },
      ...accountFor(request.text, page, [], NO_GRAMMAR),
      doubts,
      warnings: [],
    };
  }
  const last = choice ?? spokenPattern(subject, wishes);
  return last && byPattern(last, request, subject);
}
