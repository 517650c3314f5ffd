import { isDeepStrictEqual } from "node:util";
import { parseEdited } from "@core/json/syntax";
import { applyEdits, modify, parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml, stringify as stringifyToml } from "smol-toml";

type Values = Record<string, unknown>;

/** A config format. `set` changes the given keys of one server's entry, and leaves all other text as it is. */
export interface ConfigFormat {
  parse(text: string): unknown;
  set(text: string, key: string, name: string, values: Values): string;
}

const lineEnding = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n");

/** Sets one value in JSON with comments, in the file's own indentation. An index of -1 appends to a list. */
export function setJson(
  text: string,
  path: (string | number)[],
  value: unknown,
  getInsertionIndex = (_siblings: string[]) => 0,
): string {
  const eol = lineEnding(text);
  const indent = /^([ \t]+)"/m.exec(text)?.[1] ?? "  ";
  const formattingOptions = { eol, insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  const whole = parseJsonc(text) === undefined ? `${text.trim() && text.trimEnd() + eol}{}${eol}` : text;
  return applyEdits(whole, modify(whole, [...path], value, { formattingOptions, getInsertionIndex }));
}

const json: ConfigFormat = {
  parse(text) {
    const { value = {}, fault } = parseEdited(text, { allowEmptyContent: true });
    if (fault) throw new Error(fault);
    return value;
  },
  set(text, key, name, values) {
    let edited = text;
    for (const [field, value] of Object.entries(values)) {
      // Inserting first keeps a comment at the end of a line beside the entry that it describes.
      const getInsertionIndex = (siblings: string[]) => (parseJsonc(edited)?.[key]?.[name] ? siblings.length : 0);
      edited = setJson(edited, [key, name, field], value, getInsertionIndex);
    }
    return edited;
  },
};

const toml: ConfigFormat = {
  parse: (text) => parseToml(text),
  set(text, key, name, values) {
    const eol = lineEnding(text);
    const expected = parseToml(text) as Record<string, Record<string, Values>>;
    const merged = Object.entries({ ...expected[key]?.[name], ...values }).filter(([, value]) => value !== undefined);
    const entry = Object.fromEntries(merged);
    expected[key] = { ...expected[key], [name]: entry };

    let isOurs = false;
    const others = text.split(/\r?\n/).filter((line) => {
      const header = /^\s*\[{1,2}([^\]]+)\]+\s*(#.*)?$/.exec(line)?.[1]?.replace(/["'\s]/g, "");
      if (header) isOurs = `${header}.`.startsWith(`${key}.${name}.`);
      return !isOurs || /^\s*#/.test(line);
    });
    const table = stringifyToml({ [key]: { [name]: entry } })
      .trim()
      .replaceAll("\n", eol);
    const edited = [others.join(eol).trimEnd(), table].filter(Boolean).join(eol + eol) + eol;
    // TOML has other ways to write a table, which an edit by lines would damage.
    const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
    if (!isDeepStrictEqual(plain(parseToml(edited)), plain(expected)))
      throw new Error(`${key} is not written as [${key}.<name>] tables`);
    return edited;
  },
};

export function formatOf(path: string): ConfigFormat {
  return path.endsWith(".toml") ? toml : json;
}
