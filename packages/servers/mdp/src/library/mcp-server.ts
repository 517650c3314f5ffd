import type { EmbeddedServer } from "@core/mcp-kit";
import { server } from "../server.ts";
import { MCPProtocolHandler } from "./protocol-handler.ts";
import { BuiltInTool } from "./tool-handlers.ts";
import { relayServer } from "./transports.ts";
import type { MCPServerConfig, ServerStatus, TransportMode } from "./types.ts";

const FIRST_TOOLS = 5;

export function createMCPServer(config: MCPServerConfig): MCPServer {
  return new MCPServer(config);
}

export class MCPServer extends MCPProtocolHandler {
  private active: { runtime: EmbeddedServer; mode: TransportMode; port?: number; since: number } | undefined;

  constructor({ resolver, store, autoRegisterTools = true, allTools = false }: MCPServerConfig) {
    super();
    for (const { name } of autoRegisterTools ? server.tools.slice(0, allTools ? undefined : FIRST_TOOLS) : []) {
      this.registerTool(new BuiltInTool(name.replace("_", "."), { resolver, store }));
    }
  }

  async start(mode: TransportMode, port?: number): Promise<void> {
    if (this.active) throw new Error("The server is already running.");
    if (mode !== "stdio" && mode !== "http") throw new Error(`Unknown mode ${mode}. Use "stdio" or "http".`);
    if (mode === "http" && port === undefined) throw new Error('A port is required: start("http", 8080).');
    const flags: Record<string, string> = mode === "http" ? { port: String(port) } : {};
    // A program that has replaced `handleRequest` must see every request.
    const runtime =
      this.handleRequest === MCPProtocolHandler.prototype.handleRequest
        ? this.openRuntime(flags)
        : relayServer((request) => this.handleRequest(request), flags);
    const active = { runtime, mode, since: Date.now(), port: mode === "http" ? port : undefined };
    this.active = active;
    try {
      if (mode === "http") ({ port: active.port } = await runtime.listen());
      else await runtime.serveStdio();
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    const { active } = this;
    this.active = undefined;
    if (active) this.runtimes.delete(active.runtime);
    await active?.runtime.close();
  }

  getStatus(): ServerStatus {
    const { active } = this;
    return {
      running: active !== undefined,
      mode: active?.mode,
      ...(active?.mode === "http" && { port: active.port }),
      toolCount: this.getTools().length,
      uptime: active ? Date.now() - active.since : 0,
    };
  }
}
