import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { createAdaptorServer } from "@hono/node-server";
import type { Runtime } from "../runtime/runtime.ts";
import { createApp, MCP_PATH } from "./app.ts";
import { httpOptions } from "./options.ts";

/** Each of the most sessions that can be set may hold a stream and a few calls. */
const MAX_CONNECTIONS = 4096;

export interface Listening {
  url: string;
  port: number;
  stop(): Promise<void>;
}

export async function serveHttp(runtime: Runtime): Promise<Listening> {
  const options = httpOptions(runtime);
  const app = createApp(runtime, options);
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "the port is in use" : errorMessage(error);
    throw new UserError(
      "CANNOT_LISTEN",
      `Cannot listen on ${options.host}:${options.port}: ${cause}. Choose another with --port or --host.`,
    );
  }
  const { port } = server.address() as AddressInfo;
  const host = options.host.includes(":") ? `[${options.host}]` : options.host;
  return {
    url: `http://${host}:${port}${MCP_PATH}`,
    port,
    async stop() {
      server.close();
      await runtime.close();
      await new Promise(setImmediate);
      await app.close();
      server.closeAllConnections();
    },
  };
}
