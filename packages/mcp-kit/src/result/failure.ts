import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { Failure } from "../definition/server.ts";

const FILE_SYSTEM_ADVICE: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space and try again.",
  EDQUOT: "The disk quota is used up. Free some space and try again.",
  EROFS: "That place is read-only. Choose a folder that can be written.",
  EACCES: "Permission is missing. Change the permissions or choose another path.",
  EPERM: "Permission is missing. Change the permissions or choose another path.",
  ENOENT: "No such file or folder exists. Check the path.",
  ENOTDIR: "Part of the path is a file, not a folder. Check the path.",
  EISDIR: "That is a folder, not a file. Check the path.",
  ENAMETOOLONG: "The name is too long for this file system. Choose a shorter one.",
};

const CANNOT_MAKE = "The folder cannot be made: that place is read-only or full. Choose one that can be written.";

/** Turns anything thrown into words for the caller, with no stack trace. */
export function describeFailure(error: unknown): Failure {
  if (error instanceof UserError) return { code: error.code, message: error.message, details: error.details };
  if (error instanceof Error && error.name === "AbortError") {
    return { code: "CANCELLED", message: "The call was cancelled before it finished.", details: {} };
  }
  // Node reports a folder that it could not make, parents and all, as missing, whatever the cause was.
  const isUnmade = errorCode(error) === "ENOENT" && (error as NodeJS.ErrnoException).syscall === "mkdir";
  const advice = isUnmade ? CANNOT_MAKE : FILE_SYSTEM_ADVICE[errorCode(error) ?? ""];
  if (advice) {
    const { path } = error as NodeJS.ErrnoException;
    return { code: "FILE_SYSTEM", message: path ? `Cannot use ${path}. ${advice}` : advice, details: {} };
  }
  if (error instanceof RangeError && error.message.includes("call stack")) {
    return {
      code: "TOO_DEEP",
      message: "The input is nested too deeply. Flatten it or send it in parts.",
      details: {},
    };
  }
  const cause = errorMessage(error).split(/\n[ \t]+at /)[0];
  const message = `Unexpected failure: ${cause}. Set MCP_KIT_DEBUG=1 to see the details on stderr.`;
  return { code: "INTERNAL_ERROR", message, details: {} };
}
