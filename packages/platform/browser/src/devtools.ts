import { EventEmitter } from "node:events";
import type { CDPSession, ConnectOverCDPTransport } from "playwright-core";

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { message: string };
}
type Call = { session: Session; resolve(result: unknown): void; reject(error: Error): void };

/** The DevTools protocol for the browser or one of its targets, with Playwright's types and none of its code. */
export interface Session {
  send: CDPSession["send"];
  on: CDPSession["on"];
  off: CDPSession["off"];
}

/**
 * A browser, spoken to directly. Pictures need a dozen commands, and Playwright takes as long to load as the browser
 * does to start.
 */
export class DevTools {
  readonly root: Session;
  private readonly going = new AbortController();
  /** Aborts when the browser is gone. */
  readonly gone: AbortSignal = this.going.signal;
  private readonly sessions = new Map<string | undefined, Session & EventEmitter>();
  private readonly calls = new Map<number, Call>();
  private lastId = 0;

  constructor(
    private readonly transport: ConnectOverCDPTransport,
    /** Ends the browser, even when it is frozen. */
    readonly close: () => Promise<void>,
  ) {
    this.root = this.session(undefined);
    transport.onmessage = (message) => this.receive(message);
    transport.onclose = () => this.lose();
  }

  ping(): Promise<unknown> {
    return this.root.send("Browser.getVersion");
  }

  private lose(): void {
    this.going.abort();
    for (const id of this.sessions.keys()) this.drop(id);
  }

  /** The session of a target that has just been attached. */
  session(sessionId: string | undefined): Session {
    const send = (method: string, params?: object) =>
      new Promise((resolve, reject) => {
        if (this.gone.aborted || !this.sessions.has(sessionId)) return reject(closed());
        this.calls.set(++this.lastId, { session, resolve, reject });
        this.transport.send({ id: this.lastId, sessionId, method, params });
      });
    const session = Object.assign(new EventEmitter(), { send }) as unknown as Session & EventEmitter;
    this.sessions.set(sessionId, session);
    return session;
  }

  private receive({ id, sessionId, method = "", params, result, error }: Message): void {
    if (id !== undefined) {
      const call = this.calls.get(id);
      this.calls.delete(id);
      if (error) call?.reject(new Error(error.message));
      else call?.resolve(result);
      return;
    }
    this.sessions.get(sessionId)?.emit(method, params);
    // Neither a crashed page nor a closed one answers the calls that it had.
    if (method === "Inspector.targetCrashed") this.drop(sessionId);
    if (method === "Target.detachedFromTarget" && params?.sessionId) this.drop(params.sessionId);
  }

  private drop(sessionId: string | undefined): void {
    const session = this.sessions.get(sessionId);
    this.sessions.delete(sessionId);
    for (const [id, call] of this.calls) {
      if (call.session !== session) continue;
      this.calls.delete(id);
      call.reject(closed());
    }
  }
}

const closed = () => new Error("The page has been closed.");
