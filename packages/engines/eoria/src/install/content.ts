import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { errorCode, UserError } from "@core/diagnostics";
import { plain, sameText } from "../format/text.ts";
import { isReadable } from "../project/boundary.ts";

export const hashOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/** Hashes are of exact bytes, so each way of saving the same text is tried. */
export function matches(text: string, hash: string | undefined): boolean {
  const forms = [plain(text), plain(text).replaceAll("\n", "\r\n")];
  return (
    hash !== undefined &&
    [text, ...forms, ...forms.map((form) => `\uFEFF${form}`)].some((form) => hashOf(form) === hash)
  );
}

/** The text, saved the way the file that it replaces was. */
export function savedLike(existing: string | undefined, text: string): string {
  if (existing === undefined) return text;
  const isCrlf = existing.split("\r\n").length - 1 > (existing.split("\n").length - 1) / 2;
  return (
    (existing.startsWith("\uFEFF") ? "\uFEFF" : "") + (isCrlf ? plain(text).replaceAll("\n", "\r\n") : plain(text))
  );
}

export async function readBytes(path: string): Promise<Buffer | undefined> {
  try {
    return isReadable(path) ? await readFile(path) : undefined;
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw errorCode(error) === "EISDIR"
      ? new UserError("NOT_A_FILE", `${path} is a folder where a file belongs. Move it away.`)
      : error;
  }
}

export const LABELS = {
  missing: "file missing",
  unchanged: "up to date",
  local: "edited locally",
  upstream: "registry changed",
  both: "edited locally and changed in the registry",
  unknown: "not compared with the registry",
};
export type Status = keyof typeof LABELS;

export function statusOf(
  local: string | undefined,
  upstream: string | undefined,
  recorded: string | undefined,
): Status {
  if (local === undefined) return "missing";
  if (upstream === undefined) return matches(local, recorded) ? "unknown" : "local";
  if (recorded === undefined) return sameText(local, upstream) ? "unchanged" : "upstream";
  if (matches(local, recorded)) return matches(upstream, recorded) ? "unchanged" : "upstream";
  return matches(upstream, recorded) ? "local" : "both";
}
