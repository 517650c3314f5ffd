import type * as z from "zod";

const SHOWN = 20;

/** Every way in which a value misses a schema, each with its place; `undefined` when it fits. */
export function schemaFaults(schema: z.ZodType, value: unknown, name?: string): string | undefined {
  const issues = schema.safeParse(value, { error: explain }).error?.issues;
  const faults = issues?.map(({ path, message }) => `${[...(name ? [name] : []), ...path].join(".")} ${message}`);
  return (
    faults && faults.slice(0, SHOWN).join("; ") + (faults.length > SHOWN ? `; and ${faults.length - SHOWN} more` : "")
  );
}

function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  if (issue.code === "too_small")
    return issue.origin === "string" ? "must not be empty" : `must be at least ${issue.minimum}`;
  if (issue.code === "too_big") return `must be at most ${issue.maximum}`;
  if (issue.code !== "invalid_type") return "has a wrong value";
  return `must be ${{ int: "a whole number", record: "an object", object: "an object", array: "a list" }[issue.expected as string] ?? `a ${issue.expected}`}`;
}
