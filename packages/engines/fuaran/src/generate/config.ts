export const ENV_ENDPOINT = "FUARAN_ENDPOINT";
export const ENV_ACCESS_TOKEN = "FUARAN_ACCESS_TOKEN";
export const ENV_PROVIDER_KEY = "FUARAN_PROVIDER_KEY";

export interface FuaranMcpConfig {
  endpoint?: string;
  accessToken?: string;
  providerKey?: string;
}

export const VARIABLES = [
  ["endpoint", ENV_ENDPOINT],
  ["accessToken", ENV_ACCESS_TOKEN],
  ["providerKey", ENV_PROVIDER_KEY],
] as const;

export function readConfigFromEnv(env: Record<string, string | undefined> = process.env): FuaranMcpConfig {
  return Object.fromEntries(VARIABLES.map(([key, name]) => [key, env[name]?.trim()]).filter(([, value]) => value));
}

/** A run this long identifies a secret, even where the rest was cut off. */
const TELLING_RUN = 10;

/** The character, then the ways in which JSON (nested or not), URLs and HTML escape it. */
const ESCAPE =
  /\\+u([\da-f]{4})|\\+(["/])|(\\)+|%([\da-f]{2})|&#x([\da-f]{1,4});|&#(\d{1,5});|&(quot|amp|lt|gt|apos);|[\s\S]/gi;
const ENTITIES: Record<string, string> = { quot: '"', amp: "&", lt: "<", gt: ">", apos: "'" };

/** The text with its escapes undone, and where each of its characters starts in the original. */
function unescaped(text: string): [plain: string, starts: number[]] {
  let plain = "";
  const starts: number[] = [];
  for (const match of text.matchAll(ESCAPE)) {
    const [whole, unicode, quoted, backslash, percent, hex, decimal, entity = ""] = match;
    const code = unicode ?? percent ?? hex;
    plain +=
      code || decimal
        ? String.fromCharCode(code ? Number.parseInt(code, 16) : Number(decimal))
        : (quoted ?? backslash ?? ENTITIES[entity.toLowerCase()] ?? whole);
    starts.push(match.index);
  }
  return [plain, [...starts, text.length]];
}

/** Removes the token and the key: whole, escaped, in base64, or cut to any telling part. */
export function redactSecrets(text: string, { accessToken, providerKey }: FuaranMcpConfig): string {
  const secrets = [accessToken, providerKey].flatMap((secret) =>
    secret
      ? [secret, unescaped(secret)[0], ...(secret.length < TELLING_RUN ? [] : [Buffer.from(secret).toString("base64")])]
      : [],
  );
  const runs = new Set(
    secrets.flatMap((secret) =>
      Array.from({ length: Math.max(1, secret.length - TELLING_RUN + 1) }, (_, at) =>
        secret.slice(at, at + TELLING_RUN),
      ),
    ),
  );
  const hidden = new Uint8Array(text.length);
  const readings: [string, number[]?][] = /[\\%&]/.test(text) ? [[text], unescaped(text)] : [[text]];
  for (const [plain, starts] of readings) {
    for (const run of runs) {
      for (let at = plain.indexOf(run); at >= 0; at = plain.indexOf(run, at + 1))
        hidden.fill(1, starts?.[at] ?? at, starts?.[at + run.length] ?? at + run.length);
    }
  }
  let result = "";
  let kept = 0;
  for (let from = hidden.indexOf(1); from >= 0; from = hidden.indexOf(1, kept)) {
    result += `${text.slice(kept, from)}[redacted]`;
    kept = hidden.indexOf(0, from);
    if (kept < 0) return result;
  }
  return result + text.slice(kept);
}
