import { fileURLToPath } from "node:url";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type ClientCapabilities,
  CreateMessageResultSchema,
  ElicitResultSchema,
  ListRootsResultSchema,
  type Notification,
  type Request,
  SetLevelRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Host } from "../definition/context.ts";
import { serverInfo } from "../definition/server.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { answer, CAPABILITIES, notifiers, VIEWS_EXTENSION } from "./methods.ts";

type Extra = RequestHandlerExtra<Request, Notification>;

/** The user may have to read and approve such a request first. */
const HUMAN_PACE_MS = 10 * 60 * 1000;
const ROOTS_TIMEOUT_MS = 5000;

/** A server for one client of the handshake era (2025-11-25 and before). `known` comes from a handshake already done. */
export function legacyServer(runtime: Runtime, known: ClientCapabilities = {}): Server {
  const server = new Server(serverInfo(runtime.server), {
    capabilities: CAPABILITIES,
    instructions: runtime.server.instructions,
  });
  let wantsInfo = true;
  server.setRequestHandler(SetLevelRequestSchema, ({ params }) => {
    wantsInfo = params.level === "debug" || params.level === "info";
    return {};
  });
  // One handler for all methods, as the SDK's own would copy and re-validate every result.
  server.fallbackRequestHandler = (request, extra: Extra) => {
    const { progress, log } = notifiers(runtime, extra.signal, extra._meta?.progressToken, extra.sendNotification);
    const host = { ...hostOf(server.getClientCapabilities() ?? known, extra), ...(wantsInfo && { notify: log }) };
    return answer(runtime, request.method, request.params ?? {}, { signal: extra.signal, progress, host });
  };
  return server;
}

function hostOf(capabilities: ClientCapabilities, { sendRequest, signal }: Extra): Host {
  const host: Host = { showsViews: Object.hasOwn(capabilities.extensions ?? {}, VIEWS_EXTENSION) };
  const patiently = { signal, timeout: HUMAN_PACE_MS };
  if (capabilities.sampling) {
    host.sample = async ({ system, messages, maxTokens }) => {
      const turns = messages.map(({ role, text }) => ({ role, content: { type: "text", text } }));
      const request = {
        method: "sampling/createMessage",
        params: { systemPrompt: system, messages: turns, maxTokens },
      };
      const { content, model } = await sendRequest(request, CreateMessageResultSchema, patiently);
      return { text: content.type === "text" ? content.text : "", model };
    };
  }
  if (capabilities.elicitation?.url) {
    host.openUrl = async (url, message) => {
      const params = { mode: "url", url, message, elicitationId: crypto.randomUUID() };
      const { action } = await sendRequest({ method: "elicitation/create", params }, ElicitResultSchema, patiently);
      return action === "accept";
    };
  }
  if (capabilities.roots) {
    host.roots = async () => {
      const { roots } = await sendRequest({ method: "roots/list" }, ListRootsResultSchema, {
        signal,
        timeout: ROOTS_TIMEOUT_MS,
      });
      return roots.map((root) => fileURLToPath(root.uri));
    };
  }
  return host;
}
