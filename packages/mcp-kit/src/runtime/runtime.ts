import { join } from "node:path";
import envPaths from "env-paths";
import { checkArguments } from "../arguments/check.ts";
import type { Context, Host, ServerContext, TransportKind } from "../definition/context.ts";
import { binName, type Failure, type ServerDefinition } from "../definition/server.ts";
import type { Tool, ToolOutput } from "../definition/tool.ts";
import type { LogLevel } from "../protocol/logging.ts";
import { describeFailure } from "../result/failure.ts";
import { finish } from "../result/finish.ts";
import { replyParts, type ToolResult } from "../result/reply.ts";
import { Secrets } from "../result/secrets.ts";
import { kitSettings } from "./kit-settings.ts";
import { absolutePath, confine } from "./paths.ts";
import { type ProvidedService, Services } from "./services.ts";
import { Settings, type Variables } from "./settings.ts";
import { Toolbox } from "./toolbox.ts";

const DEFAULT_BUDGET = 48_000;

export interface RuntimeOptions {
  /** Variables to read settings from. Default: `process.env`. */
  env?: Variables;
  /** Flags by name, without their dashes. A switch has the value "true". */
  flags?: Variables;
  provide?: readonly ProvidedService[];
}

/** The caller's side of one request. */
export interface Channel {
  signal?: AbortSignal;
  progress?: Context["progress"];
  host?: Host;
  logLevel?: LogLevel;
  /** The call can go no further until its caller comes back, so even a write may be dropped. */
  awaitsCaller?(): boolean;
}

/** A running server, apart from any protocol: its settings, services and calls in flight. */
export class Runtime {
  readonly settings: Settings;
  readonly toolbox: Toolbox;
  readonly secrets = new Secrets();
  readonly context: ServerContext;
  private readonly services: Services;
  private readonly running = new Map<Promise<unknown>, { mayDrop(): boolean; cancel: AbortController }>();

  constructor(
    readonly server: ServerDefinition,
    transport: TransportKind,
    { env = process.env, flags = {}, provide = [] }: RuntimeOptions = {},
  ) {
    this.settings = new Settings(server, env, flags);
    for (const secret of this.settings.secrets()) this.secrets.add(secret);
    this.settings.check([...(server.settings ?? []), ...Object.values(kitSettings)]);
    this.toolbox = new Toolbox(server, this.settings.read);
    this.services = new Services(provide);
    this.context = this.serverContext(transport);
  }

  contextFor({ signal = new AbortController().signal, progress = () => {}, host = {} }: Channel): Context {
    return { ...this.context, signal, progress, host };
  }

  /** Throws only for a tool that is not offered. Any other failure is a result with `isError`. */
  async callTool(name: string, args: Record<string, unknown>, channel: Channel = {}): Promise<ToolResult> {
    return (await this.runTool(this.toolbox.find(name), args, channel)).result;
  }

  async runTool(tool: Tool, args: Record<string, unknown>, channel: Channel = {}) {
    const started = performance.now();
    try {
      const output = await this.track(tool, args, channel);
      const sent = (this.settings.read(kitSettings.lean) && tool.lean?.(output)) || output;
      return { output, sent, result: await finish(replyParts(sent), this.secrets, this.context) };
    } catch (error) {
      const failure = this.explain(error);
      return { failure, result: await this.errorResult(failure, tool) };
    } finally {
      if (this.debug) this.log(`${tool.name} took ${Math.round(performance.now() - started)} ms`);
    }
  }

  /** Describes an error for a caller, and logs one that is our own fault. */
  explain(error: unknown): Failure {
    const failure = describeFailure(error);
    if (failure.code === "INTERNAL_ERROR") this.log((this.debug && (error as Error)?.stack) || failure.message);
    return { ...failure, message: this.secrets.fromFailure(failure.message) };
  }

  log(message: string): void {
    process.stderr.write(`${binName(this.server)}: ${this.secrets.fromFailure(message)}\n`);
  }

  /** Ends the calls that change nothing. Writes go on, so that none is left half done. */
  cancelReads(): void {
    for (const { mayDrop, cancel } of this.running.values()) if (mayDrop()) cancel.abort();
  }

  async close(): Promise<void> {
    this.cancelReads();
    await Promise.allSettled(this.running.keys());
    await this.services.close((error) => this.log(describeFailure(error).message));
  }

  private get debug(): boolean {
    return this.settings.read(kitSettings.debug);
  }

  private async track(tool: Tool, args: Record<string, unknown>, channel: Channel): Promise<ToolOutput> {
    channel.signal?.throwIfAborted();
    const cancel = new AbortController();
    const forward = () => cancel.abort();
    channel.signal?.addEventListener("abort", forward);
    const mayDrop = () => tool.effect === "read" || channel.awaitsCaller?.() === true;
    const call = new Promise<ToolOutput>((resolve, reject) => {
      cancel.signal.addEventListener("abort", () => mayDrop() && reject(cancel.signal.reason));
      const context = this.contextFor({ ...channel, signal: cancel.signal });
      checkArguments(tool, args)
        .then((checked) => tool.run(checked, context))
        .then(resolve, reject);
    });
    this.running.set(call, { mayDrop, cancel });
    try {
      return await call;
    } finally {
      this.running.delete(call);
      channel.signal?.removeEventListener("abort", forward);
    }
  }

  private async errorResult(failure: Failure, tool: Tool): Promise<ToolResult> {
    const send = (sent: Failure) => {
      const body = this.server.formatError?.(sent, tool.name) ?? {
        error: sent.message,
        code: sent.code,
        ...sent.details,
      };
      return finish({ ...replyParts(body), isError: true }, this.secrets, this.context);
    };
    // A message that quotes a huge input would otherwise push its own cause out of the summary.
    const room = Math.floor(this.context.budget / 4);
    const { message } = failure;
    const shortened = `${message.slice(0, room / 2)} […${message.length - room} characters left out…] ${message.slice(-room / 2)}`;
    return send(message.length > room ? { ...failure, message: shortened } : failure).catch((error) =>
      send(describeFailure(error)),
    );
  }

  private serverContext(transport: TransportKind): ServerContext {
    const setting = this.settings.read;
    const named = setting(kitSettings.projectDir);
    const projectDir = named && absolutePath(named, ".");
    const dataRoot = setting(kitSettings.dataDir) ?? envPaths("mcp-kit", { suffix: "" }).data;
    const budget = setting(kitSettings.maxResultChars) ?? (transport === "cli" ? 0 : DEFAULT_BUDGET);
    const boundary = transport === "http" ? (projectDir ?? process.cwd()) : undefined;
    return {
      boundary,
      setting,
      transport,
      projectDir,
      dataDir: join(absolutePath(dataRoot, "."), this.server.key),
      budget: budget || Number.POSITIVE_INFINITY,
      use: (service) => this.services.use(service, this.context),
      hide: (secret) => this.secrets.add(secret),
      resolvePath: (path) => confine(absolutePath(path, projectDir ?? "."), boundary),
    };
  }
}
