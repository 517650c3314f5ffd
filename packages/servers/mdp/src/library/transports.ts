import { createServer, type EmbeddedServer } from "@core/mcp-kit";
import { server } from "../server.ts";
import type { JSONRPCRequest, JSONRPCResponse, Transport } from "./types.ts";

export type HandleRequest = (
  request: JSONRPCRequest,
) => JSONRPCResponse | undefined | Promise<JSONRPCResponse | undefined>;

/** The kit does the handshake, the limits and the guards; `handle` gets every other request. */
export function relayServer(handle: HandleRequest, flags: Record<string, string>): EmbeddedServer {
  const answering = new Set<Promise<unknown>>();
  let lastId = 0;
  const relay = async (method: string, params: Record<string, unknown>) => {
    const answer = Promise.resolve(handle({ jsonrpc: "2.0", id: ++lastId, method, params }));
    answering.add(answer);
    return (await answer.finally(() => answering.delete(answer))) ?? {};
  };
  const embedded = createServer({ ...server, tools: [], relay }, { flags });
  return { ...embedded, close: () => Promise.allSettled(answering).then(embedded.close) };
}

abstract class RelayTransport implements Transport {
  private running: EmbeddedServer | undefined;

  constructor(
    private readonly handle: HandleRequest,
    private readonly flags: Record<string, string> = {},
  ) {}

  protected abstract serve(embedded: EmbeddedServer): Promise<void>;

  async start(): Promise<void> {
    if (this.running) throw new Error("The transport is already running.");
    this.running = relayServer(this.handle, this.flags);
    await this.serve(this.running).catch((error) => {
      this.running = undefined;
      throw error;
    });
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.close();
  }

  isRunning(): boolean {
    return this.running !== undefined;
  }
}

export class StdioTransport extends RelayTransport {
  protected serve(embedded: EmbeddedServer): Promise<void> {
    return embedded.serveStdio();
  }
}

export class HTTPTransport extends RelayTransport {
  constructor(
    private port: number,
    handle: HandleRequest,
  ) {
    super(handle, { port: String(port) });
  }

  /** Once started on port 0, the port that was taken. */
  getPort(): number {
    return this.port;
  }

  protected async serve(embedded: EmbeddedServer): Promise<void> {
    ({ port: this.port } = await embedded.listen());
  }
}
