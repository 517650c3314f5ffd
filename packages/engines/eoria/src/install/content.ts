import { createHash } from "node:crypto";
import { readBytes as readAnyBytes } from "@core/files";
import { plain, sameText } from "@core/merge";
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

export const readBytes = async (path: string) => (isReadable(path) ? readAnyBytes(path) : undefined);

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
