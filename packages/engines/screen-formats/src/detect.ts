import type { SourceFormat } from "./names.ts";

/** The first of these that JSON has tells its format. Each is a key, which text inside a string cannot be. */
const SIGNS: [SourceFormat, string][] = [
  ["screen", '"(?:pages|layouts|items)"\\s*:\\s*\\['],
  ["fuaran", '"\\$(?:type|payload|profile)"\\s*:|"kind"\\s*:\\s*\\{'],
  ["adia", '"(?:type|messageType)"\\s*:\\s*"(?:\\w+Surface|update[A-Z]\\w+|wireComponents|meta)"'],
  ["a2ui", '"(?:\\w+Surface|update(?:Components|DataModel)|surfaceUpdate|beginRendering|dataModelUpdate)"\\s*:'],
];
const ANY_SIGN = new RegExp(SIGNS.map(([, sign]) => `(${sign})`).join("|"));

/** A source's format, by how it starts, so that a faulty one gets the right diagnostics too. */
export function detect(text: string): SourceFormat {
  // JSON with a comment above it is still JSON, and its own validator says what is wrong.
  const first = /^(?![ \t]*\/\/)[^\S\r\n]*(\S)/m.exec(text)?.[1];
  if (first === "<") return "html";
  if (first !== "{" && first !== "[")
    return /^[^{"]{0,2000}<\/?[a-z][^>]*>/i.test(text.slice(0, 4000)) && !/^\s*(\/[/*]|page\b)/.test(text)
      ? "html"
      : "wireweave";
  const found = ANY_SIGN.exec(text)?.slice(1).findIndex(Boolean) ?? -1;
  const format = SIGNS[found]?.[0] ?? (first === "[" ? "a2ui" : "screen");
  // Keys may come in any order, and a Fuaran list or an A2UI data model may have "items".
  if (format !== "screen" || /"(?:kind"\s*:\s*"|pages"\s*:)/.test(text)) return format;
  return SIGNS.slice(1).find(([, sign]) => new RegExp(sign).test(text))?.[0] ?? format;
}
