import { UserError } from "@core/diagnostics";
import type { Context } from "@core/mcp-kit";
import { SOURCE_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";

const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** The arguments of every tool that takes a design. */
export const sourceArguments = {
  source: z
    .preprocess((value) => (typeof value === "object" && value ? JSON.stringify(value) : value), z.string())
    .optional()
    .describe("The design as text. Give this or path."),
  path: z.string().optional().describe("A file that holds the design."),
  from: z.enum(SOURCE_FORMATS).optional().describe("Detected when absent."),
};

async function givenText({ source, path }: { source?: string; path?: string }, context: Context): Promise<string> {
  if ((source === undefined) === (path === undefined))
    throw new UserError("INVALID_ARGUMENTS", "Give one of these arguments, and not both: source, path.");
  if (source !== undefined) return source;
  const file = context.resolvePath(path ?? "");
  const found = await (await import("node:fs/promises")).stat(file).catch(() => undefined);
  if (!found?.isFile())
    throw new UserError("NOT_FOUND", `There is no file at ${file}. Give a file's path, or its text as source.`);
  if (found.size > MAX_FILE_BYTES)
    throw new UserError("TOO_LARGE", `${file} has ${found.size} bytes, and the limit is 32 MB.`);
  return (await (await import("@core/files")).readText(file)) ?? "";
}

/** The design's text. A Markdown fence around it becomes an empty line, so that the other lines keep their numbers. */
export async function sourceText(given: { source?: string; path?: string }, context: Context): Promise<string> {
  const whole = await givenText(given, context);
  const text = /^(\s*)```[\w-]*(\r?\n.*)```$/s.exec(whole.trimEnd())?.slice(1).join("") ?? whole;
  if (!text.trim())
    throw new UserError(
      "EMPTY_SOURCE",
      `${given.path ?? "The source"} is empty. screen_guide shows how to write a design.`,
    );
  return text;
}
