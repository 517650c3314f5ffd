import type { Diagnostic } from "../codec/reader.ts";
import { describeValue, type JsonObject, own, quote } from "../json.ts";

export type Space =
  | { $type: "intRange" | "floatRange" | "stringLen"; min: number; max: number }
  | { $type: "enum"; values: string[] }
  | { $type: "anyString" };
export interface AnswerField {
  name: string;
  nodeId: string;
  stateKey: string;
  required: boolean;
  space: Space;
}
export interface Contract {
  fields: AnswerField[];
}
export type Answer = Record<string, string | number>;
export type AnswerFault = Diagnostic & { field: string };

export const isInt32 = (value: unknown) => typeof value === "number" && (value | 0) === value;
export const isNumeric = ({ $type }: Space) => $type === "intRange" || $type === "floatRange";

export function describeSpace(space: Space): string {
  if (space.$type === "anyString") return "text";
  if (space.$type === "enum") return `one of ${space.values.map(quote).join(", ")}`;
  if (space.$type === "stringLen") return `text of ${space.min} to ${space.max} characters`;
  return `a ${space.$type === "intRange" ? "whole " : ""}number from ${space.min} to ${space.max}`;
}

function misfit(space: Space, value: unknown): string | undefined {
  const typed = space.$type === "intRange" ? isInt32(value) : typeof value === (isNumeric(space) ? "number" : "string");
  if (!typed) return "ANSWER_TYPE_MISMATCH";
  const size = typeof value === "string" ? value.length : (value as number);
  const inside =
    space.$type === "anyString" ||
    (space.$type === "enum" ? space.values.includes(value as string) : size >= space.min && size <= space.max);
  return inside ? undefined : "ANSWER_OUT_OF_SPACE";
}

/** Every way in which an answer breaks its contract, in the order that the format fixes. */
export function checkAnswer({ fields }: Contract, answer: JsonObject, root = "$.answer"): AnswerFault[] {
  const fault = (code: string, field: string, message: string, fix: string) => ({
    code,
    path: `${root}.${field}`,
    message,
    fix,
    field,
  });
  const names = new Set(fields.map(({ name }) => name));
  const faults = Object.keys(answer)
    .filter((name) => !names.has(name))
    .sort()
    .map((name) => fault("ANSWER_UNDECLARED_FIELD", name, `The contract has no field ${quote(name)}.`, "Remove it."));
  for (const { name, required, space } of fields) {
    const value = own(answer, name);
    const code = value === undefined ? required && "ANSWER_MISSING_FIELD" : misfit(space, value);
    if (!code) continue;
    const message =
      value === undefined ? `${quote(name)} needs an answer.` : `${quote(name)} cannot be ${describeValue(value)}.`;
    faults.push(fault(code, name, message, `Give ${describeSpace(space)}.`));
  }
  return faults;
}

/** A form posts text: numerals become numbers where the contract wants one, and blank or undeclared entries go. */
export function coerceAnswer({ fields }: Contract, raw: JsonObject): Map<string, unknown> {
  const answer = new Map<string, unknown>();
  for (const { name, space, required } of fields) {
    const value = own(raw, name);
    const blankIsAnAnswer = space.$type === "enum" ? space.values.includes("") : required && !isNumeric(space);
    if (value === undefined || value === null || (value === "" && !blankIsAnAnswer)) continue;
    const isNumeral =
      isNumeric(space) && typeof value === "string" && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
    answer.set(name, isNumeral ? Number(value) : value);
  }
  return answer;
}
