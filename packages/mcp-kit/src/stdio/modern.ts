import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { modernServer } from "../protocol/modern.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { LineTransport } from "./line-transport.ts";

/** The SDK also answers a client that probes with `server/discover` and then falls back to `initialize`. */
export function connectModern(runtime: Runtime, transport: LineTransport): void {
  serveStdio(() => modernServer(runtime), { transport: transport as never });
}
