import { closest, UserError } from "@core/diagnostics";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type * as z from "zod";
import type { Tool } from "../definition/tool.ts";
import { fullSchema, isZod4 } from "./json-schema.ts";
import { repair } from "./repair.ts";

const SHOWN_FAULTS = 20;
const SHOWN_VALUE_LENGTH = 60;

/** The repaired and validated arguments, or one error that names every faulty one. */
export async function checkArguments(tool: Tool, given: Record<string, unknown>): Promise<unknown> {
  const schema = fullSchema(tool);
  const repaired = repair(given, schema);
  if (!isZod4(tool.input)) return checkStandard(tool, repaired);
  const result = tool.input.safeParse(repaired, { reportInput: true, error: explain });
  if (result.success) return result.data;

  const known = Object.keys(schema.properties ?? {});
  const unknownNames = Object.keys(given).filter((key) => !known.includes(key));
  const hint = (issue: z.core.$ZodIssue) =>
    issue.code === "unrecognized_keys" ? validKeys(issue, known) : misnamed(issue, argumentOf(issue), unknownNames);
  throw refusal(tool, result.error.issues, hint);
}

async function checkStandard(tool: Tool, value: unknown): Promise<unknown> {
  const result = await tool.input["~standard"].validate(value);
  if (result.issues) throw refusal(tool, result.issues, () => "");
  return result.value;
}

function argumentOf({ path = [] }: StandardSchemaV1.Issue): string {
  const keys = path.map((step) => (typeof step === "object" ? step.key : step));
  return keys
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .slice(1);
}

function refusal<Issue extends StandardSchemaV1.Issue>(
  tool: Tool,
  issues: readonly Issue[],
  hint: (issue: Issue) => string,
): UserError {
  const faults = issues.slice(0, SHOWN_FAULTS).map((issue) => {
    const argument = argumentOf(issue);
    return [argument && `${argument}:`, issue.message.replace(/\.?$/, "."), hint(issue)].filter(Boolean).join(" ");
  });
  const unshown = issues.length - SHOWN_FAULTS;
  const listed = faults.join(" ") + (unshown > 0 ? ` And ${unshown} more.` : "");
  return new UserError("INVALID_ARGUMENTS", `Invalid arguments for ${tool.name}. ${listed}`);
}

function validKeys(issue: z.core.$ZodIssueUnrecognizedKeys, known: string[]): string {
  if (issue.path.length > 0) return "";
  const meant = issue.keys.slice(0, SHOWN_FAULTS).flatMap((key) => closest(key, known) ?? []);
  const valid = known.length > 0 ? `Valid arguments: ${known.join(", ")}.` : "This tool takes no arguments.";
  return meant.length > 0 ? `Did you mean ${meant.join(", ")}? ${valid}` : valid;
}

function misnamed(issue: z.core.$ZodIssue, argument: string, unknownNames: string[]): string {
  if (issue.input !== undefined || issue.path.length !== 1) return "";
  const meant = closest(argument, unknownNames) ?? (unknownNames.length === 1 ? unknownNames[0] : undefined);
  return meant ? `The call has ${show(meant)}, which this tool does not take.` : "";
}

/** A schema's own message wins over these. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const expected = { int: "integer", record: "object" }[issue.expected as string] ?? issue.expected;
      return issue.input === undefined ? `required (${expected})` : `expected ${expected}, got ${show(issue.input)}`;
    }
    case "invalid_value": {
      const choices = issue.values.map(String);
      if (issue.input === undefined) return `required, one of ${choices.join(", ")}`;
      const meant = typeof issue.input === "string" ? closest(issue.input, choices) : undefined;
      return `${show(issue.input)} is not one of ${choices.join(", ")}${meant ? `; try "${meant}"` : ""}`;
    }
    case "too_small":
      if (issue.origin !== "number" && issue.origin !== "int" && issue.minimum === 1) return "must not be empty";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${unit(issue.origin)}`;
    case "too_big":
      return `must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}${unit(issue.origin)}`;
    case "unrecognized_keys":
      return `Unknown argument ${issue.keys.slice(0, SHOWN_FAULTS).map(show).join(", ")}`;
    case "invalid_union":
      return issue.input === undefined ? "required" : `${show(issue.input)} is none of the accepted forms`;
    case "invalid_format":
      return issue.format === "regex" ? `must match ${issue.pattern}` : `must be a valid ${issue.format}`;
    default:
      return undefined;
  }
}

function unit(origin: string): string {
  return origin === "string" ? " characters" : origin === "array" ? " items" : "";
}

/** A long value is named by its size, because cutting it could leave part of a secret. */
function show(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value === "string" && value.length > SHOWN_VALUE_LENGTH) return `a text of ${value.length} characters`;
  return JSON.stringify(value);
}
