import { Server, type ServerContext } from "@modelcontextprotocol/server";
import { isRecord } from "../arguments/repair.ts";
import { serverInfo } from "../definition/server.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { answer, CAPABILITIES, METHOD_NAMES, notifiers, VIEWS_EXTENSION } from "./methods.ts";

/** A server for the 2026-07-28 era. There a server sends no requests, so the host offers no sampling, roots or pages. */
export function modernServer(runtime: Runtime): Server {
  const server = new Server(serverInfo(runtime.server), {
    capabilities: CAPABILITIES,
    instructions: runtime.server.instructions,
  });
  for (const method of METHOD_NAMES) {
    const handler = (request: { params?: Record<string, unknown> }, { mcpReq }: ServerContext) => {
      const { signal } = mcpReq;
      const { progress } = notifiers(runtime, signal, mcpReq._meta?.progressToken, mcpReq.notify);
      const notify = (message: string) => void mcpReq.log("info", runtime.secrets.fromText(message)).catch(() => {});
      const host = { showsViews: showsViews(mcpReq.envelope), notify };
      return answer(runtime, method, request.params ?? {}, { signal, progress, host });
    };
    // The SDK types each method's result apart; one table answers them all.
    server.setRequestHandler(method as "tools/call", handler as never);
  }
  return server;
}

function showsViews(envelope: unknown): boolean {
  const capabilities = isRecord(envelope) && envelope["io.modelcontextprotocol/clientCapabilities"];
  return isRecord(capabilities) && isRecord(capabilities.extensions) && VIEWS_EXTENSION in capabilities.extensions;
}
