import { errorCode, errorMessage } from "@core/diagnostics";
import { decodeNode } from "../codec/decode.ts";
import { type FuaranMcpConfig, redactSecrets, VARIABLES } from "./config.ts";
import { failed, type GenerateToolResult, readReply } from "./reply.ts";

export type { GenerateToolResult };

export interface GenerateToolArgs {
  prompt: string;
  currentTreeJson?: string;
  disableCorpusRead?: boolean;
  contributeCorpus?: boolean;
}

export type Fetch = (
  url: string,
  request: { method: string; headers: Record<string, string>; body: string; signal?: AbortSignal },
) => Promise<{ status: number; text(): Promise<string> }>;

export const DEFAULT_TIMEOUT_MS = 55_000;
const SHORTEST_SECRET = 4;
const LARGEST_REPLY = 32 << 20;

/** A redirect is not followed, because the provider's key would go with it. */
const post: Fetch = async (url, request) => {
  const response = await fetch(url, { ...request, redirect: "manual" });
  async function text() {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > LARGEST_REPLY) throw new Error("the reply is larger than 32 MB");
      chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  }
  return { status: response.status, text };
};

/** One turn at the generation endpoint. Only cancelling makes it reject. */
export async function runGenerate(
  { prompt, currentTreeJson, disableCorpusRead, contributeCorpus }: GenerateToolArgs,
  config: FuaranMcpConfig,
  send: Fetch = post,
  { signal, timeoutMs = DEFAULT_TIMEOUT_MS }: { signal?: AbortSignal; timeoutMs?: number } = {},
): Promise<GenerateToolResult> {
  const missing = VARIABLES.filter(([key]) => !config[key]?.trim()).map(([, name]) => name);
  if (missing.length > 0) {
    const help = `Set ${missing.join(", ")} in this server's environment, never in a message. With no credentials, start from fuaran_recipe and edit with fuaran_apply.`;
    return { status: "notConfigured", missing, help };
  }
  if (!prompt.trim()) return failed("parse", "EMPTY_PROMPT", "The prompt is empty, so nothing was sent.");
  const current = currentTreeJson === undefined ? undefined : decodeNode(currentTreeJson);
  if (current && !current.ok)
    return failed(
      "parse",
      current.error.code,
      "currentTreeJson does not decode, so nothing was sent.",
      current.diagnostics,
    );

  signal?.throwIfAborted();
  const body = JSON.stringify({ prompt, currentTree: currentTreeJson, disableCorpusRead, contributeCorpus });
  const headers = {
    "content-type": "application/json",
    authorization: `Bearer ${config.accessToken}`,
    "x-fuaran-provider-key": config.providerKey ?? "",
  };
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  let reply: [status: number, text: string];
  try {
    // A caller's own fetch may ignore the signal, so the wait ends by itself too.
    reply = await new Promise((resolve, reject) => {
      stop.signal.addEventListener("abort", reject);
      send(config.endpoint ?? "", { method: "POST", headers, body, signal: stop.signal })
        .then(async (response) => resolve([response.status, await response.text()]))
        .catch(reject);
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (stop.signal.aborted)
      return failed(
        "provider",
        "TIMEOUT",
        `The endpoint did not answer within ${timeoutMs} ms. Try again, or raise FUARAN_TIMEOUT_MS.`,
      );
    const cause = (error as Error | undefined)?.cause;
    return failed(
      "provider",
      "NETWORK",
      redactSecrets(
        `The request did not complete (${errorCode(cause) ?? errorMessage(cause ?? error)}). Check FUARAN_ENDPOINT and the network.`,
        config,
      ),
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  // Removing a stand-in of a few characters would shred the reply and protect nothing.
  const secrets = Object.entries(config).filter(([, value]) => value?.length >= SHORTEST_SECRET);
  return readReply(...reply, Object.fromEntries(secrets));
}
