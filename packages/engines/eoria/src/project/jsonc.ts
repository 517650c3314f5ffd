import { UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { parseEdited } from "@core/json/syntax";
import { applyEdits, type Edit, findNodeAtLocation, type JSONPath, modify, parseTree } from "jsonc-parser";
import { readProjectText } from "./boundary.ts";

export type JsonObject = Record<string, unknown>;

export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const textOr = (value: unknown) => (typeof value === "string" && value.trim() ? value.trim() : undefined);

/** A config file as people keep them, with comments and trailing commas. Undefined when there is none. */
export async function readJsonc(path: string): Promise<{ text: string; value: JsonObject } | undefined> {
  const text = await readProjectText(path);
  if (text === undefined) return undefined;
  const { value, fault: cause = "it must hold an object" } = parseEdited(text);
  if (isObject(value)) return { text, value };
  throw new UserError("BAD_CONFIG", `${path} does not parse: ${cause}. Mend it; it was left as it is.`);
}

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const isComment = (token: string) => token.startsWith("/");

/** The library's own removal can leave a comma with nothing before it. */
function removal(text: string, path: JSONPath): Edit[] {
  const tree = parseTree(text);
  const property = tree && findNodeAtLocation(tree, path)?.parent;
  if (!property) return [];
  const code = text.replace(STRING_OR_COMMENT, (token) => (isComment(token) ? " ".repeat(token.length) : token));
  const end = property.offset + property.length;
  const [before, after] = [code.slice(0, property.offset).trimEnd(), /^\s*,/.exec(code.slice(end))?.[0] ?? ""];
  const offset = text.slice(0, property.offset).trimEnd().length;
  const comma = !after && before.endsWith(",") ? [{ offset: before.length - 1, length: 1, content: "" }] : [];
  // After a comment, the line break before the property is what ends that comment.
  const start = offset > before.length ? property.offset : offset;
  return [...comma, { offset: start, length: end + after.length - start, content: "" }];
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
  const edits =
    value === undefined
      ? removal(text, path)
      : modify(text, path, value, { formattingOptions, getInsertionIndex: () => 0 });
  const comments = (source: string): string[] => (source.match(STRING_OR_COMMENT) ?? []).filter(isComment);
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
