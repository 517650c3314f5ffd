import type { Readable } from "node:stream";
import { batchFault, MAX_MESSAGE_BYTES, type Message, readMessage, TOO_LARGE } from "../protocol/message.ts";
import { errorResponse, INVALID_REQUEST, PARSE_ERROR, type RequestId } from "../protocol/rpc-error.ts";
import { LineSplitter } from "./lines.ts";

interface Batch {
  awaited: number;
  replies: object[];
}

/**
 * MCP over lines of JSON, for either SDK. Theirs copy the buffer for each chunk, ignore malformed
 * requests and batches, and drop the replies still due when the input ends.
 */
export class LineTransport {
  onmessage?: (message: never) => void;
  onclose?: () => void;
  /** The first that `takeEarly` leaves. It tells which SDK to connect, and messages wait until that one calls `start`. */
  readonly firstMessage: Promise<Message>;
  readonly inputEnded: Promise<void>;
  private waiting: Message[] | undefined = [];
  private readonly due = new Map<RequestId, Batch | undefined>();
  private onFirstMessage: (message: Message) => void = () => {};
  private onAnswered = () => {};

  constructor(
    input: Readable,
    private readonly write: (line: string) => void,
    private readonly takeEarly: (message: Message) => boolean,
  ) {
    const lines = new LineSplitter(
      MAX_MESSAGE_BYTES,
      (line) => this.receive(line),
      (start, end) => this.emit(errorResponse(idAtEnds(start, end), INVALID_REQUEST, TOO_LARGE)),
    );
    this.firstMessage = new Promise((resolve) => {
      this.onFirstMessage = resolve;
    });
    this.inputEnded = new Promise((resolve) => {
      const end = () => resolve(lines.flush());
      input
        .on("data", (chunk: Buffer) => lines.push(chunk))
        .once("end", end)
        .once("error", end);
    });
  }

  async start(): Promise<void> {
    const waiting = this.waiting ?? [];
    this.waiting = undefined;
    for (const message of waiting) this.onmessage?.(message as never);
  }

  async send(message: object): Promise<void> {
    const { id, method } = message as Message;
    if (id !== undefined && method === undefined && this.due.has(id)) this.settle(id, message);
    else this.emit(message);
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  /** Resolves once no request awaits its reply. */
  allAnswered(): Promise<void> {
    return new Promise((resolve) => {
      this.onAnswered = resolve;
      if (this.due.size === 0) resolve();
    });
  }

  private receive(line: string): void {
    // `trim` also drops a byte order mark and a carriage return.
    const text = line.trim();
    if (!text) return;
    let body: unknown;
    try {
      body = JSON.parse(text);
    } catch {
      this.emit(errorResponse(null, PARSE_ERROR, "Parse error: each line must be one JSON value."));
      return;
    }
    if (!Array.isArray(body)) {
      this.accept(body);
      return;
    }
    const fault = batchFault(body);
    if (fault) {
      this.emit(fault);
      return;
    }
    // The count starts at one, so that a quick reply cannot end the batch while it is still being read.
    const batch: Batch = { awaited: 1, replies: [] };
    for (const member of body) this.accept(member, batch);
    this.advance(batch);
  }

  private accept(value: unknown, batch?: Batch): void {
    let { message, refusal } = readMessage(value);
    if (message?.method && message.id !== undefined) {
      if (this.due.has(message.id)) {
        refusal = errorResponse(message.id, INVALID_REQUEST, "This id belongs to a request that is still running.");
        message = undefined;
      } else {
        this.due.set(message.id, batch);
        if (batch) batch.awaited++;
      }
    }
    if (refusal && batch) batch.replies.push(refusal);
    else if (refusal) this.emit(refusal);
    if (!message) return;
    const isCancel = message.method === "notifications/cancelled";
    if (isCancel) this.settle(message.params?.requestId as RequestId);
    // A call that was taken early may outlast the SDK's arrival.
    if ((isCancel || this.waiting?.length === 0) && this.takeEarly(message)) return;
    this.onFirstMessage(message);
    if (this.waiting) this.waiting.push(message);
    else this.onmessage?.(message as never);
  }

  private settle(id: RequestId, response?: object): void {
    const batch = this.due.get(id);
    this.due.delete(id);
    if (batch) this.advance(batch, response);
    else if (response) this.emit(response);
    if (this.due.size === 0) this.onAnswered();
  }

  private advance(batch: Batch, response?: object): void {
    if (response) batch.replies.push(response);
    if (--batch.awaited === 0 && batch.replies.length > 0) this.emit(batch.replies);
  }

  private emit(message: object): void {
    this.write(`${JSON.stringify(message)}\n`);
  }
}

/** Clients write a request's id either first or last, so an oversized one can still be refused by id. */
function idAtEnds(start: string, end: string): RequestId | null {
  const found =
    /^\s*\{\s*(?:"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*,\s*)*"id"\s*:\s*(\d+|"[^"\\]*")/.exec(start) ??
    /"id"\s*:\s*(\d+|"[^"\\]*")\s*(?:,\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*)*\}\s*$/.exec(end);
  const id = found?.[1];
  return id === undefined ? null : id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
