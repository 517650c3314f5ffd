import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport as Transport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { legacyServer } from "../protocol/legacy.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { refuse } from "./guard.ts";
import type { HttpOptions } from "./options.ts";

const SESSION_NOT_FOUND = -32001;

/** One HTTP request. `ended` resolves when its response is complete or its caller has gone. */
export interface Exchange {
  request: Request;
  body: unknown;
  ended: Promise<void>;
}

interface Session {
  transport: Transport;
  callsInFlight: number;
  expiry?: NodeJS.Timeout;
}

/** The sessions of handshake-era clients. Closing one cancels its calls. */
export class Sessions {
  private readonly open = new Map<string, Session>();

  constructor(
    private readonly runtime: Runtime,
    private readonly options: HttpOptions,
  ) {}

  get size(): number {
    return this.open.size;
  }

  async start(exchange: Exchange): Promise<Response> {
    if (this.open.size >= this.options.maxSessions) {
      return refuse(503, `All ${this.options.maxSessions} sessions are in use. Try again shortly.`, {
        "Retry-After": "1",
      });
    }
    // The place is taken before the first await, so that sessions which start together count too.
    const id = randomUUID();
    const session: Session = { transport: new Transport({ sessionIdGenerator: () => id }), callsInFlight: 0 };
    this.open.set(id, session);
    const server = legacyServer(this.runtime);
    server.onclose = () => {
      clearTimeout(session.expiry);
      this.open.delete(id);
    };
    try {
      await server.connect(session.transport);
      return await this.resume(id, exchange);
    } finally {
      if (session.transport.sessionId === undefined) await server.close();
    }
  }

  async resume(id: string, { request, body, ended }: Exchange): Promise<Response> {
    const session = this.open.get(id);
    if (!session) return refuse(404, "Session not found. Send initialize to start a new one.", {}, SESSION_NOT_FOUND);
    // A GET only listens, and an idle client holds one open for ever.
    if (request.method === "POST") {
      session.callsInFlight++;
      clearTimeout(session.expiry);
      ended.then(() => {
        if (--session.callsInFlight > 0 || this.options.sessionIdleMs <= 0 || !this.open.has(id)) return;
        session.expiry = setTimeout(() => session.transport.close(), this.options.sessionIdleMs).unref();
      });
    }
    return session.transport.handleRequest(request, { parsedBody: body });
  }

  /** Serves one request on a server of its own, and keeps nothing. */
  async once({ request, body, ended }: Exchange): Promise<Response> {
    const server = legacyServer(this.runtime);
    const transport = new Transport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    ended.then(() => server.close());
    return transport.handleRequest(request, { parsedBody: body });
  }

  async close(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ transport }) => transport.close()));
  }
}
