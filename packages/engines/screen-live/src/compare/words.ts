const DATE_WORDS =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|[ap]m|today|yesterday|tomorrow)\b/g;
const EMAIL = /[^\s@]{1,64}@[^\s@]+/g;
/** With its unit, and with the letters of a code such as INV-104. */
const FIGURE =
  /(\b\p{L}{1,4}-)?\p{N}[\p{N}.,:]*( ?(st|nd|rd|th|[kmbhd]|[kmgt]b|[ap]m|(sec(ond)?|min(ute)?|h(ou)?r|day|week|month|year)s?))?(?!\p{L})/gu;
/** The words that a figure may count. */
const COUNTED = /\p{N}( \p{L}+){1,3}/gu;
const GREETING = /^(welcome( back)?|hello|hi|hey|good (morning|afternoon|evening)),.{1,30}$/;

const lowered = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\((optional|required)\)/g, "")
    .replace(/&/g, " and ");

/** Words without their case, punctuation and marks of a required or optional field. */
export const plain = (text: string) =>
  lowered(text)
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** Like `plain`, but what makes a figure another one stays: its sign, its currency and its per cent. */
export const exact = (text: string) =>
  lowered(text)
    .replace(/(?<![\p{L}\p{N}])[-−](?=\p{Sc}?\p{N})/gu, "−")
    .replace(/[^\p{L}\p{N}\p{M}\p{Sc}%−]+/gu, " ")
    .trim();

/** What is left of a text when its figures, dates, addresses and the name in a greeting are taken out. */
export function wording(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase().replace(GREETING, "$1").replace(EMAIL, " ");
  if (!/\p{N}/u.test(lower)) return plain(lower);
  // One item, and three items.
  const singular = lower.replace(COUNTED, (words) => words.replace(/(?<=\p{L}{3})s\b/gu, ""));
  return plain(singular.replace(FIGURE, " ").replace(DATE_WORDS, " "));
}

export const isGreeting = (text: string) => GREETING.test(text.toLowerCase());
export const hasDate = (text: string) =>
  /\d[-/]\d\d?[-/]\d|\d:\d\d|\b(ago|yesterday|just now)\b/i.test(text) ||
  (/\d/.test(text) && text.length < 60 && text.toLowerCase().search(DATE_WORDS) >= 0);

export const isFiller = (text: string) => /^lorem ipsum/i.test(text);

const letterPairs = new WeakMap<object, Set<string>>();

function pairsOf(item: { key: string }): Set<string> {
  if (!letterPairs.has(item))
    letterPairs.set(item, new Set(Array.from(item.key.slice(0, 120), (_, at) => item.key.slice(at, at + 2))));
  return letterPairs.get(item) as Set<string>;
}

/** From 0 to 1, by shared pairs of letters. */
export function similarity(a: { key: string }, b: { key: string }): number {
  const [first, second] = [pairsOf(a), pairsOf(b)];
  let shared = 0;
  for (const each of first) if (second.has(each)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}

export const short = (text: string) => (text.length > 70 ? `${text.slice(0, 67)}…` : text);
export const quoted = (text: string) => `"${short(text)}"`;
export const withArticle = (noun: string) => `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun}`;
