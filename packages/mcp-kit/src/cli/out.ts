// What `call --out` saves, and what it must still say when the result goes to a file.
import { extname } from "node:path";
import { isObject } from "@core/json";
import type { Tool, ToolOutput } from "../definition/tool.ts";
import { replyParts } from "../result/reply.ts";

export interface OutFile {
  path: string;
  contents: string | Uint8Array;
}

/** The keys under which a tool says what it dropped, guessed or doubts. */
const CAVEATS = ["losses", "warnings", "findings", "diagnostics"];

/** The files for `--out`. There are none when the tool made nothing of the kind that `path` asks for. */
export function filesFor(path: string, tool: Tool, output: ToolOutput, wholeText: () => string): OutFile[] {
  const extension = extname(path);
  const kind = extension.toLowerCase();
  const { pictures = [] } = replyParts(output);
  if (kind === ".png" || (pictures.length > 0 && !/^\.(html?|json)$/.test(kind))) {
    const stem = path.slice(0, path.length - extension.length);
    return pictures.map((png, index) => ({ path: index ? `${stem}-${index + 1}${extension}` : path, contents: png }));
  }
  if (pictures.length > 0 && kind === ".json") return [{ path, contents: wholeText() }];
  // A tool that makes documents has no other result: its faults or its advice must not replace the last good one.
  const isTextTheResult = !tool.document && pictures.length === 0 && (tool.passed?.(output) ?? true);
  const contents = isTextTheResult ? wholeText() : tool.document?.(output);
  return contents ? [{ path, contents }] : [];
}

/** One line for each loss or warning of a result. */
export function caveatsOf(tool: Tool, output: ToolOutput): string[] {
  const holder = tool.caveats?.(output) ?? replyParts(output).data;
  if (!isObject(holder)) return [];
  return CAVEATS.flatMap((key) => {
    const entries = holder[key];
    return Array.isArray(entries)
      ? entries.map((entry) => `${key === "losses" ? "Lost" : "Warning"}: ${line(entry)}`)
      : [];
  });
}

function line(entry: unknown): string {
  if (typeof entry === "string") return entry;
  if (!isObject(entry) || typeof entry.message !== "string") return JSON.stringify(entry);
  const place = entry.place ?? entry.path ?? (entry.line && `line ${entry.line}`);
  const details = [place, entry.count && `${entry.count} times`].filter(Boolean).join(", ");
  return details ? `${entry.message} (${details})` : entry.message;
}
