import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import type { Context } from "@core/mcp-kit";
import type { Route } from "@core/wireweave-library/routes";
import { apiSettings } from "../settings.ts";
import { refusal } from "./refusals.ts";

type Endpoint = Pick<Route, "method" | "path">;

const LONGEST_REPLY_BYTES = 32 * 1024 * 1024;
const CREDIT_HEADERS = {
  balance: "x-credits-balance",
  monthlyRemaining: "x-credits-monthly-remaining",
  totalAvailable: "x-credits-total-available",
};

function requestOf({ method, path }: Endpoint, args: object, base: string) {
  const rest = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
  const filled = path.replace(/:(\w+)/g, (_, name: string) => {
    const segment = String(rest.get(name));
    rest.delete(name);
    // No encoding keeps a URL parser from reading these as steps in the path.
    if (/^\.{1,2}$/.test(segment) || /\p{Surrogate}/u.test(segment))
      throw new UserError("INVALID_ARGUMENTS", `${name} is not a valid id.`);
    return encodeURIComponent(segment);
  });
  const url = new URL(base.replace(/(?<!\/)\/+$/, "") + filled);
  if (method === "GET") for (const [name, value] of rest) url.searchParams.set(name, String(value));
  const hasBody = (method === "POST" || method === "PATCH") && rest.size > 0;
  return { url, body: hasBody ? JSON.stringify(Object.fromEntries(rest)) : undefined };
}

async function readBody({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > LONGEST_REPLY_BYTES)
      throw new UserError("API_ERROR", "The API's reply is past the limit of 32 MB. Ask for less.");
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function withCredits(data: unknown, headers: Headers): unknown {
  if (!isObject(data) || !(headers.has(CREDIT_HEADERS.balance) || headers.has(CREDIT_HEADERS.totalAvailable)))
    return data;
  const amounts = Object.entries(CREDIT_HEADERS).map(
    ([name, header]) => [name, Number.parseInt(headers.get(header) ?? "", 10)] as const,
  );
  return { ...data, _credits: Object.fromEntries(amounts.filter(([, amount]) => !Number.isNaN(amount))) };
}

/** Sends one request to the configured API, and gives its JSON unchanged. */
export async function callApi(endpoint: Endpoint, args: object, { setting, signal }: Context): Promise<unknown> {
  const key = setting(apiSettings.key);
  if (!key)
    throw new UserError(
      "NO_API_KEY",
      "WIREWEAVE_API_KEY is required: only the hosted service can answer this. The language tools and the local library need no key.",
    );
  const { method } = endpoint;
  const { url, body } = requestOf(endpoint, args, setting(apiSettings.url));
  const timeoutMs = setting(apiSettings.timeoutMs);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  try {
    const headers = { "x-api-key": key, "Content-Type": "application/json" };
    const response = await fetch(url, {
      method,
      headers,
      body,
      redirect: "manual",
      signal: AbortSignal.any([signal, deadline.signal]),
    });
    const text = await readBody(response);
    const data = text.trim() ? parsed(text) : { success: true };
    if (!response.ok) throw refusal(response, data, endpoint.path);
    if (data === undefined)
      throw new UserError("API_ERROR", `${url.origin} did not answer with JSON. Check WIREWEAVE_API_URL.`);
    return withCredits(data, response.headers);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof UserError) throw error;
    const cause = (error as Error).cause ?? error;
    const doubt =
      method === "GET" || errorCode(cause) === "ECONNREFUSED"
        ? ""
        : " The change may have been made: check before you repeat it.";
    if (deadline.signal.aborted)
      throw new UserError("API_TIMEOUT", `The request to ${url.origin} timed out after ${timeoutMs / 1000} s.${doubt}`);
    throw new UserError(
      "API_UNREACHABLE",
      `Cannot reach ${url.origin} (${errorCode(cause) ?? errorMessage(cause)}). Check WIREWEAVE_API_URL and the network.${doubt}`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** An object or an array is a tool's data. Any other JSON goes back as its text. */
export const asOutput = (data: unknown) => (typeof data === "object" && data !== null ? data : JSON.stringify(data));
