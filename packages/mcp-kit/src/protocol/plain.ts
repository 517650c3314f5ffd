import { serverInfo } from "../definition/server.ts";
import type { Channel, Runtime } from "../runtime/runtime.ts";
import { batchFault, readMessage } from "./message.ts";
import { answer, capabilitiesOf } from "./methods.ts";
import { errorResponse, type RpcError } from "./rpc-error.ts";

/** The SDK's list, newest first, and tested against it. Importing it would build every schema of the protocol. */
export const HANDSHAKE_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];

/** Answers a JSON-RPC message or batch with no connection or handshake. A notification gives `undefined`. */
export async function answerPlain(runtime: Runtime, body: unknown, channel: Channel = {}): Promise<object | undefined> {
  if (!Array.isArray(body)) return answerOne(runtime, body, channel);
  const fault = batchFault(body);
  if (fault) return fault;
  const replies = [];
  for (const member of body) replies.push(await answerOne(runtime, member, channel));
  return replies.some(Boolean) ? replies.filter(Boolean) : undefined;
}

async function answerOne(runtime: Runtime, value: unknown, channel: Channel) {
  const { message, refusal } = readMessage(value);
  if (message?.id === undefined || message.method === undefined) return refusal;
  const { id, method, params = {} } = message;
  try {
    if (method === "ping") return { jsonrpc: "2.0", id, result: {} };
    if (method === "initialize") return { jsonrpc: "2.0", id, result: greeting(runtime, params.protocolVersion) };
    return { jsonrpc: "2.0", id, result: await answer(runtime, method, params, channel) };
  } catch (error) {
    const { code, message: text, data } = error as RpcError;
    return errorResponse(id, code, text, data);
  }
}

function greeting(runtime: Runtime, asked: unknown) {
  const { server } = runtime;
  const protocolVersion = HANDSHAKE_VERSIONS.find((version) => version === asked) ?? HANDSHAKE_VERSIONS[0];
  return {
    protocolVersion,
    capabilities: capabilitiesOf(runtime),
    serverInfo: serverInfo(server),
    instructions: server.instructions,
  };
}
