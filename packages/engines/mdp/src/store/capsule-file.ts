import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isInside } from "@core/files";
import { capsuleFile, isCapsuleId } from "../capsule/id.ts";
import { parseObject } from "../json.ts";
import type { StateCapsule } from "../model.ts";

/** A capsule within the limit can be far larger once indented. */
const MAX_FILE_BYTES = 8 * 1024 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

export interface CapsuleFile {
  capsule?: StateCapsule;
  /** Why the file is of no use, as a clause. */
  fault?: string;
  isConflicted?: boolean;
  hasComments?: boolean;
}

/** Changes when the file does. `undefined` when there is no file. */
export function stampOf(path: string): string | undefined {
  try {
    const found = statSync(path);
    return found.isFile() ? `${found.ino}:${found.size}:${found.mtimeMs}:${found.ctimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

/** Synchronous, because for small files the thread pool costs several times the read. */
export function readCapsuleFile(root: string, file: string, boundary?: string): CapsuleFile {
  const path = join(root, file);
  if (!isInside(path, boundary)) return { fault: "it is a link that leaves the project" };
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return {};
    if (!found.isFile() || found.size > MAX_FILE_BYTES)
      throw new UserError("PARSE_FAILED", "it is not a file of at most 8 MB");
    const { value, isStrict } = parseObject(utf8.decode(readFileSync(path)));
    if (!isCapsuleId(value.id)) return { fault: 'it has no valid "id"' };
    if (capsuleFile(value.id) !== file)
      return {
        fault: `it holds ${value.id}, ${stampOf(join(root, capsuleFile(value.id))) ? "a duplicate id " : ""}whose place is ${capsuleFile(value.id)}`,
      };
    return { capsule: value as StateCapsule, hasComments: !isStrict };
  } catch (error) {
    if (errorCode(error) === "ENOENT") return {};
    return {
      fault: errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA" ? "it is not UTF-8 text" : errorMessage(error),
      isConflicted: errorCode(error) === "MERGE_CONFLICT",
    };
  }
}
