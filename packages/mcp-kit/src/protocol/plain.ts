import { LATEST_PROTOCOL_VERSION, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";
import { serverInfo } from "../definition/server.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { batchFault, readMessage } from "./message.ts";
import { answer, CAPABILITIES } from "./methods.ts";
import { errorResponse, type RpcError } from "./rpc-error.ts";

/** Answers a JSON-RPC message or batch with no connection or handshake. A notification gives `undefined`. */
export async function answerPlain(runtime: Runtime, body: unknown, signal?: AbortSignal): Promise<object | undefined> {
  if (!Array.isArray(body)) return answerOne(runtime, body, signal);
  const fault = batchFault(body);
  if (fault) return fault;
  const replies = [];
  for (const member of body) replies.push(await answerOne(runtime, member, signal));
  return replies.some(Boolean) ? replies.filter(Boolean) : undefined;
}

async function answerOne(runtime: Runtime, value: unknown, signal?: AbortSignal) {
  const { message, refusal } = readMessage(value);
  if (message?.id === undefined || message.method === undefined) return refusal;
  const { id, method, params = {} } = message;
  try {
    if (method === "ping") return { jsonrpc: "2.0", id, result: {} };
    if (method === "initialize") return { jsonrpc: "2.0", id, result: greeting(runtime, params.protocolVersion) };
    return { jsonrpc: "2.0", id, result: await answer(runtime, method, params, { signal }) };
  } catch (error) {
    return errorResponse(id, (error as RpcError).code, (error as RpcError).message);
  }
}

function greeting({ server }: Runtime, asked: unknown) {
  const protocolVersion = SUPPORTED_PROTOCOL_VERSIONS.find((version) => version === asked) ?? LATEST_PROTOCOL_VERSION;
  return {
    protocolVersion,
    capabilities: CAPABILITIES,
    serverInfo: serverInfo(server),
    instructions: server.instructions,
  };
}
