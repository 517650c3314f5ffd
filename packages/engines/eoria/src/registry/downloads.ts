import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isInside, renamePatiently } from "@core/files";
import { isReadable } from "../project/boundary.ts";
import { type HttpReply, httpGet, LARGEST_REPLY, route, shown } from "./http.ts";
import { reasonIn } from "./refusal.ts";

export const isRemote = (location: string) => /^https?:\/\//i.test(location);

/** A URL or a file. `label` stands for it in messages. */
export interface Address {
  location: string;
  label?: string;
  headers?: Record<string, string>;
}
/** Checks a reply and gives its value, or throws a message that follows the address. */
export type Parse<Value> = (text: string, contentType: string) => Value;

interface DownloadOptions {
  cacheDir?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  cwd?: string;
  registry?: string;
  docsUrl?: string;
}

const DEFAULT_TIMEOUT_MS = 8000;
const RETRY_AFTER_MS = [100, 300];
const AT_ONCE = 32;
const CACHE_FORMAT = "v1";

/** The last large reply, so that an unchanged index is parsed, checked and indexed once. */
let remembered: { parse: unknown; body: Buffer; value: unknown } | undefined;
const LARGE = 20_000;

const isPassing = (status: number) => status >= 500 || status === 429 || status === 408 || status === 407;

/** What one call fetches: with a timeout, brief retries, and a cache for when the registry is down. */
export class Downloads {
  staleNote: string | undefined;
  private readonly down = new Map<string, string>();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(private readonly options: DownloadOptions) {}

  async load<Value>({ location, label = shown(location), headers = {} }: Address, parse: Parse<Value>): Promise<Value> {
    const read = (body: Buffer, contentType = ""): Value => {
      if (remembered?.parse === parse && remembered.body.equals(body)) return remembered.value as Value;
      try {
        const value = parse(new TextDecoder().decode(body), contentType);
        if (body.length > LARGE) remembered = { parse, body, value };
        return value;
      } catch (error) {
        throw new UserError("BAD_REPLY", `${label} ${errorMessage(error)}`);
      }
    };
    if (!isRemote(location)) return read(await readLocal(location, this.options));
    if (!URL.canParse(location)) throw new UserError("BAD_URL", `${label} is not a valid URL.`);

    const key = createHash("sha256")
      .update(JSON.stringify([location, headers]))
      .digest("hex");
    const cached = this.options.cacheDir && join(this.options.cacheDir, CACHE_FORMAT, key);
    const reply = await this.inTurn(() => this.request(new URL(location), headers));
    if (typeof reply === "string") {
      const copy = cached && (await Promise.all([readFile(cached), stat(cached)]).catch(() => undefined));
      if (!copy)
        throw new UserError(
          "UNREACHABLE",
          `${label} could not be fetched${route(location)}: ${reply}. Check the network and the address.`,
        );
      this.staleNote = `${label} could not be fetched (${reply}), so this is a stale copy from ${copy[1].mtime.toISOString()}.`;
      return read(copy[0]);
    }
    const { status, body, headers: received } = reply;
    if (status === 413) throw new UserError("TOO_LARGE", `${label} is larger than 32 MB.`);
    const elsewhere = received.location
      ? `, a redirect to ${shown(received.location)}. If you trust that site, configure it instead`
      : "";
    const reason = status === 401 || status === 403 ? reasonIn(body, new URL(location), headers) : undefined;
    if (status >= 300)
      throw new UserError(
        status === 404 || status === 410 ? "NOT_FOUND" : "HTTP_ERROR",
        `${label} answered ${status}${elsewhere}.${reason ? ` It says: ${JSON.stringify(reason)}` : ""}`,
      );
    const value = read(body, received["content-type"]);
    // A cache that cannot be written only costs the offline copy.
    if (cached) await keep(cached, body).catch(() => {});
    return value;
  }

  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.running++ >= AT_ONCE) await new Promise<void>((resume) => this.waiting.push(resume));
    return work().finally(() => {
      this.running--;
      this.waiting.shift()?.();
    });
  }

  /** The reply, or why there is none. */
  private async request(url: URL, headers: Record<string, string>): Promise<HttpReply | string> {
    const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = this.options;
    let cause = "";
    let answered = false;
    for (const pause of [0, ...RETRY_AFTER_MS]) {
      // One dead request is enough to know, or each level of dependencies would wait again.
      const known = this.down.get(url.origin);
      if (known) return known;
      if (pause) await sleep(pause, undefined, { signal });
      const timeout = AbortSignal.timeout(timeoutMs);
      try {
        const reply = await httpGet(url, headers, signal ? AbortSignal.any([signal, timeout]) : timeout);
        if (!isPassing(reply.status)) return reply;
        answered = true;
        cause = `it answered ${reply.status}`;
      } catch (error) {
        signal?.throwIfAborted();
        const proxyStatus = /^Proxy .*\((\d+)\)/.exec(errorMessage(error))?.[1];
        cause = proxyStatus ? `it answered ${proxyStatus}` : (errorCode(error) ?? errorMessage(error));
        if (timeout.aborted) this.down.set(url.origin, `no answer within ${timeoutMs} ms`);
      }
    }
    if (!answered && !this.down.has(url.origin)) this.down.set(url.origin, cause);
    return this.down.get(url.origin) ?? cause;
  }
}

async function keep(path: string, body: Buffer): Promise<void> {
  if ((await readFile(path).catch(() => undefined))?.equals(body)) return utimes(path, new Date(), new Date());
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, body, { mode: 0o600 });
  await renamePatiently(draft, path);
}

/** A folder that a setting names may lie anywhere. One that the project's own files name must be readable. */
async function readLocal(path: string, { cwd = ".", registry, docsUrl }: DownloadOptions): Promise<Buffer> {
  // The docs lie beside a registry's /r.
  const named = [registry?.replace(/[\\/]r[\\/]?$/, ""), docsUrl].flatMap((each) =>
    each && !isRemote(each) ? resolve(cwd, each) : [],
  );
  if (!isReadable(path) && !named.some((folder) => isInside(path, folder)))
    throw new UserError("OUTSIDE_PROJECT", `${path} is outside the project, and HTTP callers stay inside it.`);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new UserError("NOT_FOUND", `There is no file ${path}.`);
  if (found.size > LARGEST_REPLY) throw new UserError("TOO_LARGE", `${path} is larger than 32 MB.`);
  return readFile(path);
}
