import { isObject } from "@core/json";

/** A capsule for reading and for diffs: one fact a line, and prose on its own lines. */
export function showCapsule(capsule: Record<string, unknown>): string {
  return `${linesOf(capsule).join("\n")}\n`;
}

function linesOf(value: unknown): string[] {
  const indented = (lines: string[]) => lines.map((line) => line && `  ${line}`);
  if (Array.isArray(value) && value.length > 0)
    return value.flatMap((item) => {
      const [first, ...rest] = linesOf(item);
      return [`- ${first}`, ...indented(rest)];
    });
  if (isObject(value) && Object.keys(value).length > 0)
    return Object.entries(value).flatMap(([key, member]) => {
      const lines = linesOf(member);
      const isInline = lines.length === 1 && (typeof member !== "object" || Object.keys(member ?? {}).length === 0);
      return isInline ? `${key}: ${lines[0]}` : [`${key}:`, ...indented(lines)];
    });
  return typeof value === "string" ? value.split(/\r?\n/) : [JSON.stringify(value)];
}
