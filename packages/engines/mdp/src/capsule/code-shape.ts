/** What stands around an unquoted value. `lead` is the secret's name with its sign, such as "token = ". */
export interface Surroundings {
  before: string;
  lead: string;
  after: string;
}

const KEYWORD = /^(await|new|yield|async|function|typeof|try|lambda)$/;
/** Words with few digits, as in oauth2Token, API_KEY or sha256. A credential's letters and digits alternate. */
const NAME = /^[_$@#]{0,2}[A-Za-z_]+(?:\d{1,3}(?:[A-Z][a-z]|_)[A-Za-z_]*)?\d{0,3}$/;
const LONGEST_NAME = 48;
const NAMES_A_SECRET = /(token|key|secret|passw(or)?d)s?$/i;
const USUAL_OBJECT = /^(self|this|os|req|request|res|response|config|settings|ctx|props|args|opts|options|params)$/;
const DECLARATION = /\b(const|let|var|val|final) [\w$]*$/;

function isName(word: string): boolean {
  const parts = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return word.length <= LONGEST_NAME && (parts.length < 3 || word.length / parts.length >= 3.5) && NAME.test(word);
}

/** Whether a value is code that gets a secret, such as a call or a variable, rather than the secret itself. */
export function isCode(value: string, { before, lead, after }: Surroundings): boolean {
  const isSpaced = /\s$/.test(lead);
  if (KEYWORD.test(value) && after.startsWith(" ")) return true;
  const [, chain = "", rest = ""] = /^[!(]{0,3}([\w$@#]*(?:(?:\??\.|->|::)[\w$]+)*)(.*)$/s.exec(value) ?? [];
  if (!chain) return isSpaced && value.startsWith("(");
  const names = chain.split(/\??\.|->|::/);
  if (!names.every(isName)) return false;
  const closer = { "(": ")", "[": "]", "<": ">" }[/^(?:!|\?\.)?([([<])/.exec(rest)?.[1] ?? ""];
  if (closer) return (rest + after).includes(closer);
  if (!/^!?[)\]}]*[.:]?$/.test(rest)) return false;
  const last = names.at(-1) ?? "";
  if (names.length > 1)
    return (isSpaced && !/pass/i.test(lead)) || NAMES_A_SECRET.test(last) || USUAL_OBJECT.test(names[0] ?? "");
  const isInCall = /\w\([^()]*$/.test(before) && (rest.startsWith(")") || after.startsWith(","));
  if (isInCall || (isSpaced && lead.includes("=") && DECLARATION.test(before))) return true;
  if (!isSpaced) return false;
  // A lone word after a spaced sign may be a setting's value, so it must look like a variable or a type.
  const isCompound = /_|[a-z\d][A-Z]/.test(last);
  if (/\d$|!/.test(last + rest)) return false;
  return (
    NAMES_A_SECRET.test(last) || after.startsWith(";") || (!/pass/i.test(lead) && (isCompound || /^token/i.test(lead)))
  );
}
