import { errorMessage, UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { isTooDeep } from "../json.ts";
import { parseYaml } from "./config.ts";

const FRONT_MATTER = /^\s*---[ \t]*\n((?:[\s\S]*?\n)??)---[ \t]*(?:\n|$)/;
/** Keys whose values editors write bare, though `*`, `!`, `{` and `: ` mean something else in YAML. */
const BARE_VALUE = /^(globs|applyTo|paths|fileMatchPattern|description|title|name):[ \t]*(?![\s"'|>])(.*)$/gim;
const BARE_ITEM = /^([ \t]*-[ \t]+)([*!].*|\{[^:\n]*)$/gm;
const PATTERN_KEY = /^(globs|applyTo|paths|fileMatchPattern)$/i;

/** Front matter as people and editors write it, and the text after it. `fields` is absent where there is none. */
export async function readMarkdown(source: string): Promise<{ fields?: Record<string, unknown>; body: string }> {
  const text = source.replace(/\r\n?/g, "\n");
  if (/^<{7} /m.test(withoutCode(text)) && /^>{7} /m.test(text))
    throw new UserError("MERGE_CONFLICT", "it holds the markers of an unresolved merge");
  const [whole, frontMatter = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!whole) {
    if (/^\s*---[ \t]*\n\w+:/.test(text)) throw new UserError("PARSE_FAILED", "its front matter has no closing ---");
    return { body: text.trim() };
  }
  const quoted = (isProseToo: boolean) =>
    frontMatter
      .replace(BARE_VALUE, (line, key: string, value: string) => {
        const isPattern = PATTERN_KEY.test(key);
        const isPlain = isPattern ? /^(#|null\s*$|~\s*$|\[[^\]]*$)/.test(value) : !isProseToo;
        return isPlain || !value ? line : `${key}: ${JSON.stringify((isPattern ? uncommented(value) : value).trim())}`;
      })
      .replace(BARE_ITEM, (_, dash: string, value: string) => dash + JSON.stringify(uncommented(value).trim()));
  const parsed = await parseYaml(quoted(false))
    .catch(() => parseYaml(quoted(true)))
    .catch((error) => {
      throw new UserError("PARSE_FAILED", `its front matter is not valid YAML (${errorMessage(error).split("\n")[0]})`);
    });
  if (isTooDeep(parsed)) throw new UserError("PARSE_FAILED", "its front matter is nested too deeply");
  if (parsed !== null && !isObject(parsed)) return { body: text.trim() };
  // A key left without a value is YAML's null, and means that it is not set.
  const fields = Object.entries(parsed ?? {})
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [key, PATTERN_KEY.test(key) && /^\[.*\]$/.test(String(value)) ? patternsIn(value) : value]);
  return { fields: Object.fromEntries(fields), body: text.slice(whole.length).trim() };
}

const uncommented = (value: string) => value.replace(/\s#.*$/, "");

const withoutCode = (text: string) => text.replace(/^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1/gm, "");

/** The prose of a Markdown text: no code blocks, code spans or comments. */
export const outsideCode = (text: string) =>
  withoutCode(text).replace(/``[^`\n]*(?:`[^`\n]+)*``|`[^`\n]*`|<!--[^<>]*-->/g, " ");

export function withoutFrontMatter(source: string, file: string): string {
  const text = source.replace(/\r\n?/g, "\n");
  return (/\.mdc?$/i.test(file) ? text.replace(FRONT_MATTER, "") : text).trim();
}

export const firstHeading = (body: string) => /^#{1,3}[ \t]+(.+)$/m.exec(withoutCode(body))?.[1]?.trim();

/** A list, or a text with commas between the patterns. Commas inside braces belong to the pattern. */
export function patternsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(patternsIn);
  if (typeof value !== "string") return [];
  const list = /^\[([^\]]*|.*[,"'*].*)\]$/.exec(value.trim())?.[1] ?? value;
  return (list.match(/(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|[^,\n])+/g) ?? [])
    .map((pattern) => pattern.trim().replace(/^["']|["']$/g, ""))
    .filter(Boolean);
}

export const isOn = (value: unknown) => /^(true|yes|on)$/i.test(String(value));
