import type { ServerDefinition } from "./definition/server.ts";
import type { Tool, ToolOutput } from "./definition/tool.ts";
import type { ToolResult } from "./result/reply.ts";
import { Runtime, type RuntimeOptions } from "./runtime/runtime.ts";
import type { ListedTool } from "./runtime/toolbox.ts";

export type ServerOptions = RuntimeOptions;

/** What every transport of an MCP SDK has. */
export interface ServerTransport {
  start(): Promise<void>;
  close(): Promise<void>;
}

/** A server inside another program. Making one starts nothing. */
export interface EmbeddedServer {
  listTools(): ListedTool[];
  callTool(name: string, args?: Record<string, unknown>, options?: { signal?: AbortSignal }): Promise<ToolResult>;
  addTool<Arguments, Output extends ToolOutput>(tool: Tool<Arguments, Output>): void;
  removeTool(name: string): void;
  /** Serves one client over a transport of the MCP SDK. */
  connect(transport: ServerTransport): Promise<void>;
  /** Serves on this process's stdin and stdout. */
  serveStdio(): Promise<void>;
  /** Serves Streamable HTTP, with the HTTP settings of `env` and `flags`. */
  listen(): Promise<{ url: string; port: number }>;
  /** Ends all of the above, once the writes in flight are done. */
  close(): Promise<void>;
}

export function createServer(server: ServerDefinition, options: ServerOptions = {}): EmbeddedServer {
  const runtime = new Runtime(server, "embedded", options);
  const runtimes = [runtime];
  let tools = [...server.tools];
  const stops: (() => Promise<void>)[] = [];
  return {
    listTools: () => runtime.toolbox.list(),
    callTool: (name, args = {}, { signal } = {}) => runtime.callTool(name, args, { signal }),
    addTool(tool) {
      tools.push(tool);
      for (const each of runtimes) each.toolbox.add(tool);
    },
    removeTool(name) {
      tools = tools.filter((tool) => tool.name !== name);
      for (const each of runtimes) each.toolbox.remove(name);
    },
    async connect(transport) {
      const connection = (await import("./protocol/legacy.ts")).legacyServer(runtime);
      stops.push(() => connection.close());
      await connection.connect(transport as never);
    },
    async serveStdio() {
      stops.push((await import("./stdio/serve.ts")).serveStdio(runtime).stop);
    },
    async listen() {
      // HTTP callers get a runtime of their own, because theirs confines paths.
      const overHttp = new Runtime({ ...server, tools }, "http", options);
      runtimes.push(overHttp);
      const { url, port, stop } = await (await import("./http/serve.ts")).serveHttp(overHttp);
      stops.push(stop);
      return { url, port };
    },
    async close() {
      await runtime.close();
      for (const stop of stops.splice(0)) await stop();
    },
  };
}
