import { UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const textOr = (value: unknown) => (typeof value === "string" && value.trim() ? value.trim() : undefined);

/** A config file as people keep them, with comments and trailing commas. Undefined when there is none. */
export async function readJsonc(path: string): Promise<{ text: string; value: JsonObject } | undefined> {
  const text = await readText(path);
  if (text === undefined) return undefined;
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first && isObject(value)) return { text, value };
  const cause = first
    ? `${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split("\n").length}`
    : "it must hold an object";
  throw new UserError("BAD_CONFIG", `${path} does not parse: ${cause}. Mend it; it was left as it is.`);
}

/** Sets or removes one value, and leaves comments, indentation and line endings as they are. */
export function editJsonc(text: string, path: JSONPath, value: unknown): string {
  const indent = /^([ \t]+)"/m.exec(text)?.[1] ?? "  ";
  const formattingOptions = {
    eol: text.includes("\r\n") ? "\r\n" : "\n",
    insertSpaces: !indent.startsWith("\t"),
    tabSize: indent.length,
  };
  // Inserting first keeps a comment at the end of a line beside the entry that it describes.
  const edits = modify(text, path, value, { formattingOptions, getInsertionIndex: () => 0 });
  const comments = (source: string): string[] =>
    (source.match(/"(?:\\.|[^"\\])*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g) ?? []).filter((token) => token.startsWith("/"));
  // The library drops the comments that sit inside or beside what it replaces.
  return applyEdits(
    text,
    edits.map((edit) => {
      const kept = comments(edit.content);
      const lost = comments(text.slice(edit.offset, edit.offset + edit.length)).filter(
        (comment) => !kept.includes(comment),
      );
      return { ...edit, content: lost.map((comment) => ` ${comment}${formattingOptions.eol}`).join("") + edit.content };
    }),
  );
}
