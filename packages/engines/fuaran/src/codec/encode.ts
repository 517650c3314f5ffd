/** The shortest digits, laid out as .NET's "R" format does. */
function numberText(value: number): string {
  if (!Number.isFinite(value)) return `"${value}"`;
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e17)) return String(value);
  return value.toExponential().replace(/e([+-])(\d+)/, (_, sign, digits) => `E${sign}${digits.padStart(2, "0")}`);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to escape
const ESCAPED = /["\\\u0000-\u001f]/g;

function stringText(value: string): string {
  const escapeOne = (found: string) =>
    found < " " ? `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}` : `\\${found}`;
  return `"${value.replace(ESCAPED, escapeOne)}"`;
}

/** The canonical text of anything that was decoded: a tree, an op, an envelope or an outcome. */
export function encode(value: unknown): string {
  if (typeof value === "string") return stringText(value);
  if (typeof value === "number") return numberText(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(encode).join(",")}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  members.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([key, member]) => `${stringText(key)}:${encode(member)}`).join(",")}}`;
}
