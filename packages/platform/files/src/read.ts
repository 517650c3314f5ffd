import { readFile } from "node:fs/promises";
import { errorCode, UserError } from "@core/diagnostics";

/** A UTF-8 file without its byte order mark, or `undefined` when there is no such file. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOENT") return undefined;
    if (code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new UserError("NOT_UTF8", `${path} is not UTF-8 text. Save it as UTF-8 (it may be UTF-16 or Latin-1 now).`);
  }
}
