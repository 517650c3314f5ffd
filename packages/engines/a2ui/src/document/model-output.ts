import { UserError } from "@core/diagnostics";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

const OPEN = "<a2ui-json>";
const CLOSE = "</a2ui-json>";

export function hasParts(output: string): boolean {
  return output.includes(OPEN) && output.includes(CLOSE, output.indexOf(OPEN));
}

/** JSON as models write it: fenced, with comments, trailing commas or curly quotes. Always gives a list. */
export function fixPayload(payload: string): unknown[] {
  const text = payload.trim().replace(/^```\w*|```$/g, "");
  if (!text.trim()) throw new UserError("MODEL_OUTPUT", "The A2UI JSON part is empty.");
  let first: ParseError | undefined;
  // Curly quotes are straightened only as a last resort, because they may be part of a text.
  for (const attempt of [text, text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'")]) {
    const errors: ParseError[] = [];
    const value: unknown = parse(attempt, errors, { allowTrailingComma: true });
    if (errors.length === 0) return Array.isArray(value) ? value : [value];
    first ??= errors[0];
  }
  const cause = first && `${printParseErrorCode(first.error)} at character ${first.offset}`;
  throw new UserError("MODEL_OUTPUT", `Failed to parse the JSON: ${cause}.`);
}

/** Splits a model's reply into its prose and the JSON between `<a2ui-json>` tags. */
export function parseModelOutput(output: string): { text: string; a2ui?: unknown[] }[] {
  if (!hasParts(output)) throw new UserError("MODEL_OUTPUT", `${OPEN} tags were not found in response.`);
  return output.split(CLOSE).flatMap((piece) => {
    const at = piece.indexOf(OPEN);
    if (at < 0) return piece.trim() ? [{ text: piece.trim() }] : [];
    return [{ text: piece.slice(0, at).trim(), a2ui: fixPayload(piece.slice(at + OPEN.length)) }];
  });
}
