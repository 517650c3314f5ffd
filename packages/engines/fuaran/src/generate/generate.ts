import { errorCode, errorMessage } from "@core/diagnostics";
import { check } from "../check/check.ts";
import { decodeNode } from "../codec/decode.ts";
import type { Diagnostic, Finding } from "../codec/reader.ts";
import { isObject } from "../json.ts";
import { pascal } from "../vocabulary/spec.ts";
import { type FuaranMcpConfig, redactSecrets, VARIABLES } from "./config.ts";

export interface GenerateToolArgs {
  prompt: string;
  currentTreeJson?: string;
  disableCorpusRead?: boolean;
  contributeCorpus?: boolean;
}
const STAGES = ["access-token", "provider", "parse", "apply"] as const;
type Stage = (typeof STAGES)[number];
export type GenerateToolResult =
  | {
      status: "produced";
      treeJson: string;
      ops: { opId: string; opJson: string }[];
      version: string;
      findings?: Finding[];
    }
  | { status: "accessDenied"; reason: string }
  | { status: "failed"; stage: Stage; code: string; message: string; diagnostics?: Diagnostic[] }
  | { status: "notConfigured"; missing: string[]; help: string };

export type Fetch = (
  url: string,
  request: { method: string; headers: Record<string, string>; body: string; signal?: AbortSignal },
) => Promise<{ status: number; text(): Promise<string> }>;

export const DEFAULT_TIMEOUT_MS = 55_000;
const SHORTEST_SECRET = 4;
const LARGEST_REPLY = 32 << 20;

/** A redirect is not followed, because the body holds the secrets. */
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

const failed = (stage: Stage, code: string, message: string, diagnostics?: Diagnostic[]): GenerateToolResult => ({
  status: "failed",
  stage,
  code,
  message,
  ...(diagnostics && { diagnostics }),
});
const member = (body: unknown, key: string) => (isObject(body) ? (body[pascal(key)] ?? body[key]) : undefined);

async function interpret(status: number, text: string, config: FuaranMcpConfig): Promise<GenerateToolResult> {
  const body: unknown = await Promise.resolve(text)
    .then(JSON.parse)
    .catch(() => undefined);
  // Secrets go before anything is cut or quoted.
  const said = (from: unknown, key: string) => {
    const value = member(from, key);
    return typeof value === "string" ? redactSecrets(value, config) : "";
  };
  if (status === 401) return { status: "accessDenied", reason: said(body, "reason") || "access denied" };
  if (status === 422) {
    const error = isObject(member(body, "error")) ? member(body, "error") : body;
    return failed(
      STAGES.find((stage) => stage === member(error, "stage")) ?? "provider",
      said(error, "code") || "TURN_FAILED",
      said(error, "message") || "The endpoint gave no reason.",
    );
  }
  const opening = () => redactSecrets(text.slice(0, 10_000), config).slice(0, 200);
  if (status !== 200)
    return failed("provider", `HTTP_${status}`, said(body, "message") || opening() || `unexpected status ${status}`);
  const treeJson = said(body, "treeJson");
  const tree = decodeNode(treeJson);
  if (!tree.ok) {
    const message = treeJson
      ? "The endpoint's tree does not decode."
      : `The reply holds no TreeJson. Check FUARAN_ENDPOINT. It began: ${opening()}`;
    return failed("parse", tree.error.code, message, tree.diagnostics);
  }
  const listed = member(body, "ops");
  const ops = Array.isArray(listed) ? listed.map((op) => ({ opId: said(op, "opId"), opJson: said(op, "opJson") })) : [];
  const findings = check(tree);
  return {
    status: "produced",
    treeJson,
    ops,
    version: said(body, "version"),
    ...(findings.length > 0 && { findings }),
  };
}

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
  const body = JSON.stringify({
    Prompt: prompt,
    CurrentTreeJson: currentTreeJson,
    ByokKey: config.providerKey,
    AccessToken: config.accessToken,
    DisableCorpusRead: disableCorpusRead,
    ContributeCorpus: contributeCorpus,
  });
  const headers = { "content-type": "application/json", authorization: `Bearer ${config.accessToken}` };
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
  return interpret(...reply, Object.fromEntries(secrets));
}
