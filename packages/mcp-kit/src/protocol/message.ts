import { isObject } from "@core/json";
import { errorResponse, INVALID_PARAMS, INVALID_REQUEST, type RequestId, UNSUPPORTED_VERSION } from "./rpc-error.ts";

export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
export const TOO_LARGE = "The message is larger than the limit of 32 MB. Send the input in smaller parts.";
export const MAX_BATCH = 100;

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
/** The newer SDK's, and tested against it. Over stdio it checks only the first request. */
const MODERN_VERSIONS = ["2026-07-28"];

export interface Message {
  jsonrpc: "2.0";
  id?: RequestId;
  method?: string;
  params?: Record<string, unknown>;
}

/** A 2026 request names its protocol version itself, because that era has no handshake. */
export function isModern(message: unknown): boolean {
  const meta = isObject(message) && isObject(message.params) ? message.params._meta : undefined;
  return isObject(meta) && VERSION_KEY in meta;
}

export function batchFault(batch: unknown[]) {
  if (batch.length > 0 && batch.length <= MAX_BATCH) return undefined;
  return errorResponse(null, INVALID_REQUEST, `A batch must hold from 1 to ${MAX_BATCH} messages.`);
}

/**
 * The message, or the refusal to send for it; neither for a faulty notification, which gets no answer.
 * The SDKs drop a malformed request in silence, and its sender then waits for ever.
 */
export function readMessage(value: unknown): { message?: Message; refusal?: ReturnType<typeof errorResponse> } {
  const fields = isObject(value) ? value : {};
  const { jsonrpc, method, params } = fields;
  const id = typeof fields.id === "string" || Number.isSafeInteger(fields.id) ? (fields.id as RequestId) : undefined;
  if (jsonrpc === "2.0" && method === undefined && ("result" in fields || "error" in fields)) {
    return { message: value as Message };
  }
  if (jsonrpc !== "2.0" || typeof method !== "string" || ("id" in fields && id === undefined)) {
    const needs = 'A request is an object with "jsonrpc": "2.0", a "method", and a string or whole number as its "id".';
    return { refusal: errorResponse(id ?? null, INVALID_REQUEST, `Invalid request. ${needs}`) };
  }
  if (params != null && !(isObject(params) && hasSoundMeta(params))) {
    if (id === undefined) return {};
    return { refusal: errorResponse(id, INVALID_PARAMS, '"params" and its "_meta" must each be an object.') };
  }
  const requested = Object(Object(params)._meta)[VERSION_KEY];
  if (id !== undefined && typeof requested === "string" && !MODERN_VERSIONS.includes(requested)) {
    const message = `Unsupported protocol version: ${requested.slice(0, 100)}`;
    return { refusal: errorResponse(id, UNSUPPORTED_VERSION, message, { supported: MODERN_VERSIONS, requested }) };
  }
  return { message: { jsonrpc, method, ...(id !== undefined && { id }), ...(isObject(params) && { params }) } };
}

function hasSoundMeta({ _meta: meta }: Record<string, unknown>): boolean {
  if (meta === undefined) return true;
  if (!isObject(meta)) return false;
  const token = meta.progressToken;
  return token === undefined || typeof token === "string" || Number.isSafeInteger(token);
}
