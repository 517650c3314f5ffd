import { errorMessage, UserError } from "@core/diagnostics";
import type { Result } from "./model.ts";

/** Gives `fallbackCode` to a failure that has no code of ours, such as one of the file system. */
export async function attempt<Data>(fallbackCode: string, work: () => Promise<Data>): Promise<Result<Data>> {
  try {
    return { ok: true, data: await work() };
  } catch (error) {
    if (!(error instanceof UserError))
      return { ok: false, error: { code: fallbackCode, message: errorMessage(error) } };
    const { code, message, details } = error;
    return { ok: false, error: { code, message, ...(Object.keys(details).length > 0 && { details }) } };
  }
}

export function unwrap<Data>(result: Result<Data>): Data {
  if (result.ok) return result.data;
  throw new UserError(result.error.code, result.error.message);
}
