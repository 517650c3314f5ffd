import type { ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import { isRecord } from "../arguments/repair.ts";
import { isModern, type Message } from "../protocol/message.ts";
import { answerPlain } from "../protocol/plain.ts";
import type { Runtime } from "../runtime/runtime.ts";

const AFTER_HANDSHAKE = /^(notifications\/initialized|ping|(tools|prompts|resources|resources\/templates)\/list)$/;

/** Answers the handshake and the lists, which is all that a host asks at start, before any SDK is loaded. */
export class Opening {
  /** The client's, once it has sent `initialize`. */
  capabilities: ClientCapabilities | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly send: (reply: object) => void,
  ) {}

  /** Says whether the message was dealt with. */
  take(message: Message): boolean {
    const { method = "", params = {} } = message;
    const isHandshake = method === "initialize" && !isModern(message) && typeof params.protocolVersion === "string";
    if (isHandshake && isRecord(params.capabilities)) this.capabilities = params.capabilities;
    else if (!this.capabilities || !AFTER_HANDSHAKE.test(method)) return false;
    answerPlain(this.runtime, message).then((reply) => reply && this.send(reply));
    return true;
  }
}
