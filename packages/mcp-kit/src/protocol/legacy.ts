import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type ClientCapabilities,
  type Notification,
  type Request,
  ResultSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { serverInfo } from "../definition/server.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type HostRequest, HUMAN_PACE_MS, hostOf } from "./host.ts";
import { LogLevel } from "./logging.ts";
import { answer, capabilitiesOf, notifiers } from "./methods.ts";

type Extra = RequestHandlerExtra<Request, Notification>;

const ROOTS_TIMEOUT_MS = 5000;

/** A server that declares no tasks must ignore a request's `task`, where the SDK would refuse it. */
class ServerWithoutTasks extends Server {
  protected override assertTaskHandlerCapability(): void {}
}

/** A server for one client of the handshake era (2025-11-25 and before). `known` comes from a handshake already done. */
export function legacyServer(runtime: Runtime, known: ClientCapabilities = {}, logLevel = new LogLevel()): Server {
  const server = new ServerWithoutTasks(serverInfo(runtime.server), {
    capabilities: capabilitiesOf(runtime),
    instructions: runtime.server.instructions,
  });
  server.removeRequestHandler("logging/setLevel");
  // One handler for all methods, as the SDK's own would copy and re-validate every result.
  server.fallbackRequestHandler = (request, extra: Extra) => {
    const { progress, log } = notifiers(
      runtime,
      extra.signal,
      extra._meta?.progressToken,
      extra.sendNotification,
      logLevel,
    );
    const host = {
      ...hostOf(server.getClientCapabilities() ?? known, (asked) => ask(extra, asked)),
      notify: log,
    };
    return answer(runtime, request.method, request.params ?? {}, { signal: extra.signal, progress, host, logLevel });
  };
  return server;
}

export function ask({ sendRequest, signal }: Pick<Extra, "sendRequest" | "signal">, request: HostRequest) {
  const timeout = request.method === "roots/list" ? ROOTS_TIMEOUT_MS : HUMAN_PACE_MS;
  const params =
    request.method === "elicitation/create"
      ? { ...request.params, elicitationId: crypto.randomUUID() }
      : request.params;
  return sendRequest({ ...request, params }, ResultSchema, { signal, timeout });
}
