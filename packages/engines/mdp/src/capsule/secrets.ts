import { isObject } from "@core/json";

import { isCode } from "./code-shape.ts";

const MASK = "[redacted]";
/** How much text on each side of a value is read to tell code from a setting. */
const NEARBY = 200;
const NAME = "(?:passw(?:or)?d|passphrase|secret|(?:api|access|private|secret)[_-]?key|token)";
const SECRET_KEY = new RegExp(`${NAME}$`, "i");
/** A variable, a template or a mask stands for a secret and is not one. */
const PLACEHOLDER =
  /^(?:[$<{[*%]|(?:process\.)?env\b|(?:true|false|null|nil|none|undefined|string|required|optional)$)/i;

const ASSIGNMENT = new RegExp(
  `(${NAME}["']?[ \\t]{0,3}(=(?!>)|:=?)[ \\t]{0,3})(?:"([^"\\n]{1,500})"|'([^'\\n]{1,500})'|\`([^\`\\s]{1,500})\`|([^\\s"'\`,;&=]{1,500}))`,
  "gi",
);

const KNOWN_FORMS = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[abprs]-|sk-|[sr]k_live_|AIza)(?=[\w-]{0,200}\d)[\w-]{20,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g,
  /(?<=\bBearer )(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{12,}=*/g,
  /(?<=:\/\/[^\s/:@]{0,100}:)(?![$<{*])[^\s/@]{1,200}(?=@)/g,
];

/** In "token: expires daily" the next word is prose. A credential has digits or signs in it. */
const looksRandom = (word: string) =>
  word.length >= 6 && /^\S+$/.test(word) && /[a-z]/i.test(word) && /[\d!@#%^*+]/.test(word);

function scrub(text: string): string {
  const known = KNOWN_FORMS.reduce((rest, form) => rest.replace(form, MASK), text);
  return known.replace(ASSIGNMENT, (whole: string, lead: string, sign: string, ...groups: unknown[]) => {
    const [double, single, ticked, bare, start] = groups as [string?, string?, string?, string?, number?];
    const value = double ?? single ?? ticked ?? bare ?? "";
    const [at = 0, end = at + whole.length] = [start];
    const around = { before: known.slice(Math.max(0, at - NEARBY), at), lead, after: known.slice(end, end + NEARBY) };
    const isSecret =
      !PLACEHOLDER.test(value) &&
      !(bare && isCode(bare, around)) &&
      (looksRandom(value) || (sign.endsWith("=") && !/^\d{1,5}$/.test(value)) || (!bare && /pass/i.test(lead)));
    return isSecret ? lead + whole.slice(lead.length).replace(value, MASK) : whole;
  });
}

/** A copy with the credentials that can be recognised taken out, and the places where that happened. */
export function redactSecrets<Value>(value: Value, name: string): { value: Value; redacted: string[] } {
  const redacted: string[] = [];
  const visit = (member: unknown, place: string, key = ""): unknown => {
    if (Array.isArray(member)) return member.map((item, index) => visit(item, `${place}[${index}]`));
    if (isObject(member))
      return Object.fromEntries(
        Object.entries(member).map(([each, item]) => [each, visit(item, `${place}.${each}`, each)]),
      );
    if (typeof member !== "string" || place === `${name}.id`) return member;
    const isNamedSecret =
      SECRET_KEY.test(key) &&
      !PLACEHOLDER.test(member) &&
      !isCode(member, { before: "", lead: `${key}=`, after: "" }) &&
      (looksRandom(member) || (/pass/i.test(key) && /^\S+$/.test(member)));
    const clean = isNamedSecret ? MASK : scrub(member);
    if (clean !== member) redacted.push(place);
    return clean;
  };
  return { value: visit(value, name) as Value, redacted };
}
