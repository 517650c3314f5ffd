import { INVALID_PARAMS, RpcError } from "./rpc-error.ts";

const LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];

/** What a client of the handshake era asked for with `logging/setLevel`. A later client says it on each request. */
export class LogLevel {
  private least = "info";

  set(level: unknown): void {
    if (typeof level !== "string" || !LEVELS.includes(level))
      throw new RpcError(INVALID_PARAMS, `params.level must be one of: ${LEVELS.join(", ")}.`);
    this.least = level;
  }

  /** Every message of a tool is of this level. */
  get wantsInfo(): boolean {
    return LEVELS.indexOf(this.least) <= LEVELS.indexOf("info");
  }
}
