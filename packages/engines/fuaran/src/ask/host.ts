import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import type { Source } from "../codec/parse.ts";
import { type Answer, checkAnswer, coerceAnswer } from "../elicitation/answer.ts";
import type { JsonObject } from "../json.ts";
import { buildAnswerPage, readEnvelope, redrawTree } from "./page.ts";

const LARGEST_BODY = 1 << 20;
/** A longer delay overflows Node's timers, which then fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;
/** A browser opens six connections to one host, and the answer needs one of them. */
const MOST_WATCHERS = 4;

export type Resolution = { kind: "Answered"; answer: Map<string, string | number> } | { kind: "Declined" | "TimedOut" };
export interface ElicitationServerHandle {
  url: string;
  port: number;
  done: Promise<{ elicitationId: string; outcome: Resolution }>;
  /** Takes the page down. A question that is still open counts as declined. */
  close(): Promise<void>;
}
type Reply = { status: number; body: object | string; resolution?: Resolution };

const refusal = (status: number, code: string, message: string): Reply => ({
  status,
  body: { code, path: "$", message },
});

async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LARGEST_BODY) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Gives `use` the object that the request's JSON holds under `key`. */
async function withObject(request: IncomingMessage, key: string, use: (value: JsonObject) => Reply): Promise<Reply> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    return refusal(415, "WRONG_TYPE", "Send application/json.");
  const text = await readBody(request);
  if (text === undefined) return refusal(413, "LIMIT_EXCEEDED", `The ${key} is larger than 1 MB.`);
  const body = await Promise.resolve(text)
    .then(JSON.parse)
    .catch(() => undefined);
  return isObject(body?.[key]) ? use(body[key]) : refusal(400, "INVALID_JSON", `Send {"${key}":{name: value}}.`);
}

/** Hosts one question on loopback, at an address that cannot be guessed, until it is resolved. */
export async function startElicitationServer(
  envelope: Source,
  { port = 0 }: { port?: number } = {},
): Promise<ElicitationServerHandle> {
  const decoded = readEnvelope(envelope);
  const { id, contract, timeoutMs } = decoded.value;
  const page = buildAnswerPage(envelope);
  const base = `/${randomBytes(18).toString("base64url")}/`;
  const deadline = timeoutMs ? Date.now() + timeoutMs : undefined;
  let resolved = false;
  let timer: NodeJS.Timeout | undefined;

  /** The open pages, which are told how the question ended. */
  const watchers: ServerResponse[] = [];
  const tell = (watcher: ServerResponse | undefined, ending: string) => watcher?.end(`data: ${ending}\n\n`);

  function watch(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }).flushHeaders();
    if (watchers.push(response) > MOST_WATCHERS) tell(watchers.shift(), "Unwatched");
    response.once("close", () => watchers.includes(response) && watchers.splice(watchers.indexOf(response), 1));
  }

  function answer(raw: JsonObject): Reply {
    const values = coerceAnswer(contract, raw) as Map<string, Answer[string]>;
    const errors = checkAnswer(contract, Object.fromEntries(values));
    if (errors[0]) return { status: 422, body: { ...errors[0], errors } };
    return { status: 200, body: { status: "Answered" }, resolution: { kind: "Answered", answer: values } };
  }

  async function route(request: IncomingMessage): Promise<Reply | "watch"> {
    const { host = "", origin = `http://${host}` } = request.headers;
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`)
      return refusal(403, "FORBIDDEN", "Open the address as it was given.");
    const asked = `${request.method} ${request.url?.split("?")[0]}`;
    if (asked === `GET ${base}`) return { status: 200, body: page };
    if (asked === `POST ${base}resolve`) return withObject(request, "answer", answer);
    if (asked === `POST ${base}view`)
      return withObject(request, "state", (state) => ({ status: 200, body: { html: redrawTree(decoded, state) } }));
    if (asked === `GET ${base}ending`) return "watch";
    if (asked === `GET ${base}clock`) return { status: 200, body: { remainingMs: deadline && deadline - Date.now() } };
    if (asked === `POST ${base}check`) {
      const { resolution, ...refused } = await withObject(request, "answer", answer);
      return resolution ? { status: 200, body: { errors: [] } } : refused;
    }
    if (asked === `POST ${base}decline`)
      return { status: 200, body: { status: "Declined" }, resolution: { kind: "Declined" } };
    return refusal(404, "NOT_FOUND", "There is no question at this address.");
  }

  const server = createServer(async (request, response) => {
    const reply = await route(request).catch(() => refusal(400, "INVALID_JSON", "The request was cut short."));
    if (reply === "watch") return watch(response);
    const { status, body, resolution } = resolved ? refusal(409, "CLOSED", "This question is no longer open.") : reply;
    const type = typeof body === "string" ? "text/html" : "application/json";
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-store",
      "referrer-policy": "same-origin",
      "x-frame-options": "DENY",
    });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
    // What is left of an oversized body is read and dropped, so that its sender hears the refusal.
    request.resume();
    if (!resolution) return;
    resolved = true;
    if (response.destroyed) finish(resolution);
    else response.once("close", () => finish(resolution));
  });

  let outcome: Resolution | undefined;
  function finish(resolution: Resolution, ending: string = resolution.kind): void {
    outcome ??= resolution;
    for (const watcher of watchers.splice(0)) tell(watcher, ending);
    clearTimeout(timer);
    server.close().closeAllConnections();
  }
  function wait(remaining: number): void {
    timer = setTimeout(
      () => (remaining > LONGEST_TIMER ? wait(remaining - LONGEST_TIMER) : resolved || finish({ kind: "TimedOut" })),
      Math.min(remaining, LONGEST_TIMER),
    );
  }

  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : errorMessage(error);
    throw new UserError(
      "PORT_UNAVAILABLE",
      `Port ${port} cannot be opened: ${cause}. Choose another port, or leave it out.`,
    );
  }
  if (timeoutMs) wait(timeoutMs);
  const done = once(server, "close").then(() => ({ elicitationId: id, outcome: outcome as Resolution }));
  const bound = (server.address() as AddressInfo).port;
  async function close(): Promise<void> {
    if (!resolved) finish({ kind: "Declined" }, "Withdrawn");
    await done;
  }
  return { url: `http://127.0.0.1:${bound}${base}`, port: bound, done, close };
}
