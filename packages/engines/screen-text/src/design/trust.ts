// Whether the rules read a request as it was meant, where they left no word unread.
import { allItems, type Item, isOneOf } from "@core/screen/sketch";
import { isOnManner } from "../brief/sentences.ts";
import type { Subject } from "../brief/subject.ts";
import type { Reading } from "../read/intent.ts";
import { CHARTED, TABULAR } from "../read/vocabulary.ts";

/** Signs that a choice's options are listed. */
const LISTING = /[(:[/]|\b(?:or|options|choices|between|choose|pick)\b/i;
/** What each entry of a list has, and no entry itself. */
const OF_AN_ENTRY = /^(?:Timestamp|Icon|Avatar|Image|Photo)s?$/;
const OF_FIELDS =
  /\b(?:forms?|survey|fields?|inputs?|box|text ?area|editor|enter|type|asks?|sign ?-?(?:up|in)|log ?in|settings)\b/i;
const SHOWN = /\b(?:section|banner|hero|header|footer)$/i;

/** What the rules made of plain words may be something else: "top endpoints" is no figure, and "timestamps" no entry. */
export function isGuessed({ screen, assumed }: Reading, text: string, { thing }: Subject, isNamed: boolean): boolean {
  const items = allItems(screen.items);
  const isPlain = (label: string) => !text.includes(label);
  const areFigures = /\b(?:stat|statistic|kpi|metric)s?\b/i.test(text);
  const isGuess = ({ kind, label = "", value, options = [] }: Item) => {
    if (options.some((option) => isPlain(option) && OF_AN_ENTRY.test(option))) return true;
    if (kind === "stat")
      return value === undefined && isPlain(label) && (!areFigures || CHARTED.test(label) || TABULAR.test(label));
    if (kind === "select" || kind === "list")
      return options.length > 0 && options.every(isPlain) && !LISTING.test(text);
    if (!isOneOf(["input", "textarea", "number"], kind)) return false;
    // The name of the whole screen is no field, and nor is the description in a banner.
    const isItsName = isNamed && label.toLowerCase().startsWith(`${thing.toLowerCase()} `);
    return isOnManner(label) || isItsName || (isPlain(label) && SHOWN.test(thing) && !OF_FIELDS.test(text));
  };
  return (
    (assumed.length > 0 && !/\b(?:form|survey)$/i.test(thing)) ||
    (/\b(?:attach|upload)s? (?:an?|their|your) /i.test(text) && !items.some(({ kind }) => kind === "file")) ||
    items.some(isGuess)
  );
}

/** Most of the labels stand in the request with their capitals, other than at the start of a sentence. */
export function isLiteral(items: Item[], text: string): boolean {
  const labels = items.flatMap(({ label }) => label ?? []);
  const isInside = (label: string) => /[^.\n] ["']?$/.test(text.slice(0, Math.max(0, text.indexOf(label))));
  return labels.filter(isInside).length * 2 > labels.length;
}
