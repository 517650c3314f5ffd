import { isObject } from "@core/json";
import type { Channel, Runtime } from "../runtime/runtime.ts";
import { LogLevel } from "./logging.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, listResourceTemplates, readResource } from "./resources.ts";
import { INTERNAL_ERROR, INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from "./rpc-error.ts";

type Params = Record<string, unknown>;
type Method = (runtime: Runtime, params: Params, channel: Channel) => Params | Promise<Params>;

/** What a server answers, the same in both protocol eras. */
const METHODS: Record<string, Method> = {
  "tools/list": async (runtime) => ({ tools: await runtime.toolbox.listNow(runtime.context) }),
  "tools/call": (runtime, params, channel) => runtime.callTool(text(params, "name"), argumentsOf(params), channel),
  "prompts/list": listPrompts,
  "prompts/get": (runtime, params, channel) =>
    getPrompt(runtime, text(params, "name"), argumentsOf(params), runtime.contextFor(channel)),
  "resources/list": (runtime, _params, channel) => listResources(runtime, runtime.contextFor(channel)),
  "resources/templates/list": listResourceTemplates,
  "resources/read": (runtime, params, channel) =>
    readResource(runtime, text(params, "uri"), runtime.contextFor(channel)),
};

export const METHOD_NAMES = Object.keys(METHODS);
export const VIEWS_EXTENSION = "io.modelcontextprotocol/ui";

export function capabilitiesOf({ toolbox }: Runtime) {
  const mimeTypes = [...new Set(toolbox.offered().flatMap(({ view }) => view?.mimeType ?? []))];
  const views = mimeTypes.length > 0 && { extensions: { [VIEWS_EXTENSION]: { mimeTypes } } };
  return { tools: {}, prompts: {}, resources: {}, logging: {}, ...views };
}

export async function answer(runtime: Runtime, method: string, params: Params, channel: Channel): Promise<Params> {
  if (method === "logging/setLevel") {
    // With no connection there is nothing to remember, but the level is still checked.
    (channel.logLevel ?? new LogLevel()).set(params.level);
    return {};
  }
  const handler = Object.hasOwn(METHODS, method) ? METHODS[method] : undefined;
  if (!handler) throw new RpcError(METHOD_NOT_FOUND, `Method not found: ${method.slice(0, 100)}`);
  try {
    return await handler(runtime, params, channel);
  } catch (error) {
    if (error instanceof RpcError)
      throw new RpcError(error.code, runtime.secrets.fromFailure(error.message), error.data);
    const { code, message } = runtime.explain(error);
    throw new RpcError(code === "INTERNAL_ERROR" ? INTERNAL_ERROR : INVALID_PARAMS, message);
  }
}

type Notify = (notification: { method: string; params: Params }) => Promise<void>;

/** Progress goes only to a caller that gave a token, and nothing follows a cancellation. */
export function notifiers(
  runtime: Runtime,
  signal: AbortSignal,
  progressToken: unknown,
  notify: Notify,
  logLevel?: LogLevel,
) {
  const send = (method: string, params: Params) => {
    // A caller that has gone cannot be told, and the call itself does not depend on it.
    if (!signal.aborted) notify({ method, params: runtime.secrets.fromData(params).data }).catch(() => {});
  };
  return {
    log(data: string) {
      if (logLevel?.wantsInfo) send("notifications/message", { level: "info", logger: runtime.server.key, data });
    },
    progress(progress: number, total?: number, message?: string) {
      if (progressToken !== undefined) send("notifications/progress", { progressToken, progress, total, message });
    },
  };
}

function text(params: Params, key: string): string {
  const value = params[key];
  if (typeof value !== "string") throw new RpcError(INVALID_PARAMS, `params.${key} must be a string.`);
  return value;
}

function argumentsOf(params: Params): Params {
  const value = params.arguments ?? {};
  if (!isObject(value)) throw new RpcError(INVALID_PARAMS, "params.arguments must be an object.");
  return value;
}
