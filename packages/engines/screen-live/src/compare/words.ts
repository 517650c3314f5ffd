const DATE_WORDS =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|[ap]m)\b/g;
const EMAIL = /[^\s@]{1,64}@[^\s@]+/g;
const FIGURE = /\p{N}[\p{N}.,:]*(st|nd|rd|th|[kmb]|[ap]m)?(?!\p{L})/gu;
const GREETING = /^(welcome( back)?|hello|hi|hey|good (morning|afternoon|evening)),.{1,30}$/;

/** Words without their case, punctuation and marks of a required or optional field. */
export const plain = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\((optional|required)\)/g, "")
    .replace(/&/g, " and ")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** What is left of a text when its figures, dates, addresses and the name in a greeting are taken out. */
export function wording(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase().replace(GREETING, "$1").replace(EMAIL, " ");
  return plain(/\p{N}/u.test(lower) ? lower.replace(FIGURE, " ").replace(DATE_WORDS, " ") : lower);
}

/** A short line around a figure or an address, or filler. Any other words may stand in its place. */
export const isSampleLine = (text: string, mostWords: number) =>
  /^lorem ipsum/i.test(text) || (/[\p{N}@]/u.test(text) && wording(text).split(" ").length <= mostWords);

/** From 0 to 1, by shared pairs of letters. */
export function similarity(a: string, b: string): number {
  const pairs = (text: string) => new Set(Array.from(text.slice(0, 120), (_, at) => text.slice(at, at + 2)));
  const [first, second] = [pairs(a), pairs(b)];
  return (2 * [...first].filter((each) => second.has(each)).length) / (first.size + second.size || 1);
}

export const short = (text: string) => (text.length > 70 ? `${text.slice(0, 67)}…` : text);
export const quoted = (text: string) => `"${short(text)}"`;
