import type { ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import { isRecord } from "../arguments/repair.ts";
import { isModern, type Message } from "../protocol/message.ts";
import { answerPlain } from "../protocol/plain.ts";
import type { Runtime } from "../runtime/runtime.ts";

const AFTER_HANDSHAKE = /^(notifications\/initialized|ping|(tools|prompts|resources|resources\/templates)\/list)$/;

/** Answers what a host asks at start, before an SDK is connected: a probe, the handshake and the lists. */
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
    if (method === "server/discover" && isModern(message) && message.id !== undefined) {
      import("./modern.ts").then(({ answerProbe }) => answerProbe(this.runtime, message)).then(this.send);
      return true;
    }
    const isHandshake = method === "initialize" && !isModern(message) && typeof params.protocolVersion === "string";
    if (isHandshake && isRecord(params.capabilities)) this.capabilities = params.capabilities;
    else if (!this.capabilities || !AFTER_HANDSHAKE.test(method)) return false;
    answerPlain(this.runtime, message).then((reply) => reply && this.send(reply));
    return true;
  }
}
