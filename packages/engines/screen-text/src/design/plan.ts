// Which serves a brief better: a whole pattern, or its own parts in a frame.
import { words } from "@core/search";
import { bare, type Subject, titleOf } from "../brief/subject.ts";
import type { Wish } from "../brief/wishes.ts";
import { isLine } from "../compose/frames.ts";
import { type Frame, isListing, type Part, partsOf, recordOf } from "../compose/index.ts";
import type { Choice } from "./choose.ts";

const SITE =
  /\b(?:(?:web)?site|landing(?: page| section)?|home ?page|(?:product|campaign|marketing) page|portfolio|case study|press (?:kit|release))$/i;
const DASHBOARD = /\b(?:dashboard|analytics|admin panel|report|analysis|insights|overview|monitor)\b/i;
/** These stand for a whole family, and show nothing of any one member. */
const GENERIC = /^(dashboard|landing|agency-website|record-keeper|generator-tool|calculator|day-planner)$/;
/** The library's landing page sells software, and its words suit nothing else. */
const SOFTWARE = /\b(?:saas|software|startup|tool|platform|product|ai|structure)\b/i;
/** A piece of a page, which a whole screen would bury. */
const PIECE = /\b(?:card|header|section|row|item|bar|banner|widget|detail view|example|snippet|block)$/i;
/** These are little but their fields, so a pattern with other ones is no use. */
const ALL_FIELDS = /\b(?:form|simulation|simulator)$|\w calculator$/i;
const FEW = 3;

/** The frames to try before the pattern, in order. `holds` says whether the pattern shows a wish. */
export function framesFor(
  subject: Subject,
  wishes: Wish[],
  choice: Choice | undefined,
  holds: (part: Part, isStrict?: boolean) => boolean,
): Frame[] {
  const { thing, isQuestion } = subject;
  const name = choice?.pattern.name ?? "";
  const isQualified = words(bare(thing)).length > words(choice?.as ?? "").length;
  const isGeneric = !choice?.isNamed || (GENERIC.test(name) && (isQualified || /^(dashboard|landing)$/.test(name)));
  const lacks = (frame: Frame, least: number) => {
    const parts = partsOf(wishes, frame).filter(({ as }) => as !== "button" && as !== "sidebar");
    const missing = parts.filter((part) => !holds(part, isGeneric)).length;
    return parts.length >= least && missing > parts.length / (isGeneric ? 4 : 2);
  };
  const isOwned = !!titleOf(subject) && (!!subject.about || isQualified);
  const isSite = SITE.test(thing) && (isGeneric || !/-style|home ?page/i.test(thing));
  if (
    isSite ||
    (/\bpage$/i.test(thing) && !choice?.isNamed && !DASHBOARD.test(thing) && partsOf(wishes, "site").length > 4)
  )
    return lacks("site", isGeneric ? 2 : FEW + 1) ||
      (isGeneric && isOwned && !SOFTWARE.test(`${thing} ${subject.about}`))
      ? ["site"]
      : [];
  const record = recordOf(subject, wishes);
  const properties = partsOf(record?.properties ?? [], "records");
  const unheld = properties.filter((part) => !holds(part, true)).length;
  if (
    unheld > 1 &&
    unheld * 2 >= properties.length &&
    !/^(kanban|chat|team-chat|online-store|map-finder)$/.test(name) &&
    !wishes.some(({ text }) => /\bboard$/.test(text))
  )
    return ["records"];
  const parts = partsOf(wishes, "tool");
  const fields = parts.filter(({ as }) => as === "field");
  const isFigures = fields.length < 2 && parts.filter(({ as }) => /^(stat|chart|table)$/.test(as)).length >= FEW;
  if (
    ALL_FIELDS.test(bare(thing)) &&
    fields.length > 1 &&
    fields.filter((part) => holds(part)).length * 2 < fields.length
  )
    return ["tool"];
  if (isListing(subject)) return ["dashboard"];
  const isPiece =
    PIECE.test(thing) && (name === "page-header" || !PIECE.test(choice?.isNamed ? (choice.as ?? "") : ""));
  if (isPiece && !(choice?.isNamed && choice.pattern.domain === "commerce") && parts.filter(isLine).length > 1)
    return ["piece"];
  if (DASHBOARD.test(thing) || isQuestion || (!choice?.isNamed && isFigures))
    return lacks("dashboard", isGeneric ? 1 : FEW) || !choice ? ["dashboard"] : [];
  if (!isGeneric) return [];
  if (choice && !GENERIC.test(name)) return [];
  if (name === "generator-tool" || name === "calculator") return fields.length > 0 ? ["tool"] : [];
  return name === "day-planner" ? [] : ["records", "tool"];
}
