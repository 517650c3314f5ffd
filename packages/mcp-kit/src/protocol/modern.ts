import { Server, type ServerContext } from "@modelcontextprotocol/server";
import { serverInfo } from "../definition/server.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { answer, capabilitiesOf, METHOD_NAMES, notifiers } from "./methods.ts";
import type { Rounds } from "./rounds.ts";

/** A server for the 2026-07-28 era. It may last for one request, so its `rounds` come from outside. */
export function modernServer(runtime: Runtime, rounds: Rounds): Server {
  const server = new Server(serverInfo(runtime.server), {
    capabilities: capabilitiesOf(runtime),
    instructions: runtime.server.instructions,
  });
  for (const method of METHOD_NAMES) {
    const handler = (request: { params?: Record<string, unknown> }, { mcpReq }: ServerContext) => {
      const { signal } = mcpReq;
      const { progress } = notifiers(runtime, signal, mcpReq._meta?.progressToken, mcpReq.notify);
      const notify = (message: string) => void mcpReq.log("info", runtime.secrets.fromText(message)).catch(() => {});
      const { params = {} } = request;
      if (method !== "tools/call") return answer(runtime, method, params, { signal, progress, host: { notify } });
      const capabilities = Object(mcpReq.envelope)["io.modelcontextprotocol/clientCapabilities"];
      const [state, answers] = [mcpReq.requestState(), mcpReq.inputResponses];
      return rounds.play({ params, capabilities, state, answers, signal, progress, notify }, (channel) =>
        answer(runtime, method, params, channel),
      );
    };
    // The SDK types each method's result apart; one table answers them all.
    server.setRequestHandler(method as "tools/call", handler as never);
  }
  return server;
}
