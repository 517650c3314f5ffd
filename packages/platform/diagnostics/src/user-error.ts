/** A job that could not be done. The message is for the caller: it names the cause and what to do next. */
export class UserError extends Error {
  override name = "UserError";

  constructor(
    readonly code: string,
    message: string,
    /** More keys for the error reply, such as `suggestions`. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node, database drivers and `UserError` put on their errors. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}
