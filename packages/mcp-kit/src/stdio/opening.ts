import { isObject } from "@core/json";
import type { ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import { type HostRequest, hostOf } from "../protocol/host.ts";
import { LogLevel } from "../protocol/logging.ts";
import { isModern, type Message } from "../protocol/message.ts";
import { notifiers } from "../protocol/methods.ts";
import { answerPlain } from "../protocol/plain.ts";
import type { Runtime } from "../runtime/runtime.ts";

const AFTER_HANDSHAKE =
  /^(notifications\/initialized|ping|logging\/setLevel|(tools|prompts|resources|resources\/templates)\/list)$/;

/** Answers a probe, the handshake, the lists and calls, until something needs an SDK: loading one costs as much as a call. */
export class Opening {
  /** The client's, once it has sent `initialize`. */
  capabilities: ClientCapabilities | undefined;
  readonly logLevel = new LogLevel();
  private readonly calls = new Map<unknown, AbortController>();

  constructor(
    private readonly runtime: Runtime,
    private readonly send: (message: object) => Promise<void>,
    private readonly ask: (request: HostRequest, signal: AbortSignal) => Promise<Record<string, unknown>>,
  ) {}

  /** Says whether the message was dealt with. */
  take(message: Message): boolean {
    const { method = "", params = {} } = message;
    if (method === "server/discover" && isModern(message) && message.id !== undefined) {
      import("./modern.ts").then(({ answerProbe }) => answerProbe(this.runtime, message)).then(this.send);
      return true;
    }
    if (method === "notifications/cancelled") {
      this.calls.get(params.requestId)?.abort();
      return this.calls.has(params.requestId);
    }
    if (method === "tools/call" && this.capabilities && message.id !== undefined) {
      this.call(message);
      return true;
    }
    const isHandshake = method === "initialize" && !isModern(message) && typeof params.protocolVersion === "string";
    if (isHandshake && isObject(params.capabilities)) this.capabilities = params.capabilities;
    else if (!this.capabilities || !AFTER_HANDSHAKE.test(method)) return false;
    answerPlain(this.runtime, message, { logLevel: this.logLevel }).then((reply) => reply && this.send(reply));
    return true;
  }

  private async call(message: Message): Promise<void> {
    const cancel = new AbortController();
    const { signal } = cancel;
    this.calls.set(message.id, cancel);
    const notify = (notification: object) => this.send({ jsonrpc: "2.0", ...notification });
    const { progress, log } = notifiers(
      this.runtime,
      signal,
      Object(message.params?._meta).progressToken,
      notify,
      this.logLevel,
    );
    const host = { ...hostOf(this.capabilities, (request) => this.ask(request, signal)), notify: log };
    const reply = await answerPlain(this.runtime, message, { signal, progress, host });
    if (this.calls.get(message.id) === cancel) this.calls.delete(message.id);
    if (reply && !signal.aborted) await this.send(reply);
  }
}
