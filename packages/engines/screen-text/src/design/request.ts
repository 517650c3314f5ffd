import { widgetNamed } from "@core/screen/sketch";

/** A request, with what the rules cannot read taken out of it. */
export interface Request {
  text: string;
  /** With its components named as they were. */
  coded: string;
  /** What it says to leave out. */
  unwanted: string[];
  /** The name of the product or the business. */
  name?: string;
}

/** "Generate a createSurface message … for a login form" asks for a login form. */
const PROTOCOL =
  /^[^.\n]{0,160}?(?:createSurface|updateComponents|surfaceUpdate|JSON messages?)[^.\n]{0,160}? for (?=\w)/;
const QUOTED = /("[^"]*"|“[^“”]*”)/;
const NEGATION =
  /(?:[,;] *|(?<! ) +)(?:(?:but|and) +)?(?:without|with no|no need for|excluding|except(?: for)?|minus|no(?! (?:buttons?|results?|data|items?)\b))\s+((?:"[^"]*"|[^,.;:\n"])+?)(?= (?:and|but) (?:an?|the|with)\b| with\b|[,.;:\n]|$)|(?<=^|[.;,\n] {0,3}|\b(?:but|and) )(?:[Dd]o not|[Dd]on't|[Nn]ever) (?:include|add|show|use|have|want|need)\s+([^.;\n]+)|(?<=[.;\n] {0,3})No ([a-z][^,.;\n]+)/g;
const OF_SOURCES = /^(?:external|stock|fake|generic|placeholder|third-party|remote)\b/i;
const NAME = String.raw`"[^"]{1,60}"|'[^']{1,60}'|\p{Lu}[\p{L}\p{N}'’&.-]*(?: (?:& )?\p{Lu}[\p{L}\p{N}'’&-]*){0,3}`;
const APPOSED = new RegExp(
  String.raw` for (?:our|my|the|an?) [\p{Ll} -]{2,40}, (${NAME})(?:,(?= with)|(?= with)|\.?\s*$|(?=\.))`,
  "u",
);
const CALLED = new RegExp(String.raw`\b(?:called|named|for) (${NAME})(?=[,.]|$| with| that| which)`, "u");

/** Code names a widget in one word, and often in quotes: LineChart, 'TextField's. */
function withPlainWidgets(text: string): string {
  const spaced = (name: string) => name.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase();
  const hasCode = /(['`])(?:[A-Z][a-z]+){2,}\1|"/.test(text);
  const plain = (part: string) =>
    part.replace(/(?<![\w'`])(['`]?)((?:[A-Z][a-z]+)+)\1('?s\b)?(?![\w])/g, (whole, quote, name: string, plural) => {
      const isCode = /[a-z][A-Z]/.test(name) || (quote && hasCode);
      return isCode && widgetNamed(spaced(name))
        ? spaced(name) + (plural ? (name.endsWith("x") ? "es" : "s") : "")
        : whole;
    });
  return text
    .split(QUOTED)
    .map((part, at) => (at % 2 ? part : plain(part)))
    .join("");
}

export function readRequest(intent: string): Request {
  const unwanted: string[] = [];
  const coded = intent
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(PROTOCOL, "");
  const given = withPlainWidgets(coded);
  let text = given.replace(NEGATION, (whole, first, second, third, at: number) => {
    // "No stock photos" says where pictures come from, and not that there are none.
    if (OF_SOURCES.test(first ?? second ?? third)) return whole;
    const isQuoted = (given.slice(0, at).match(/["“”]/g)?.length ?? 0) % 2 === 1;
    if (!isQuoted)
      unwanted.push(
        ...String(first ?? second ?? third)
          .split(/,| n?or | and /)
          .map((each) => each.trim().replace(/^(an?|the|any) /, ""))
          .filter(Boolean),
      );
    return isQuoted ? whole : "";
  });
  const head = text.split(/ with |\n|\. /)[0] ?? "";
  const apposed = APPOSED.exec(text);
  if (apposed) text = text.replace(apposed[0], "");
  const name = (apposed ?? CALLED.exec(head))?.[1]?.replace(/^["']|["'.]$/g, "");
  return { text: text.trim() || intent, coded, unwanted, name };
}
