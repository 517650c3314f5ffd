import { isObject } from "@core/json";

const LONGEST_REASON = 300;
const SHORTEST_SECRET = 4;

/** A registry's own words on why it refused a request, without any credential that it echoes. */
export function reasonIn(body: Buffer, url: URL, headers: Record<string, string>): string | undefined {
  const text = body.toString("utf8", 0, 10_000).trim();
  let given: unknown = text.startsWith("<") ? undefined : text;
  try {
    const reply: unknown = JSON.parse(text);
    const fields = isObject(reply)
      ? [reply.message, reply.detail, Object(reply.error).message, reply.error, reply.title]
      : [reply];
    given = fields.find((field) => typeof field === "string");
  } catch {
    // It is plain text, or a page.
  }
  if (typeof given !== "string") return undefined;
  const sent = [...Object.values(headers), ...url.searchParams.values(), url.password].flatMap(
    (value) => value.split(" ").at(-1) ?? [],
  );
  const clean = sent
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), given);
  return clean.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_REASON) || undefined;
}
