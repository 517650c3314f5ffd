import { server } from "../server.ts";
import { MCPProtocolHandler } from "./protocol-handler.ts";
import { BuiltInTool } from "./tool-handlers.ts";
import { HTTPTransport, StdioTransport } from "./transports.ts";
import type { JSONRPCRequest, MCPServerConfig, ServerStatus, Transport, TransportMode } from "./types.ts";

const FIRST_TOOLS = 5;

export function createMCPServer(config: MCPServerConfig): MCPServer {
  return new MCPServer(config);
}

export class MCPServer extends MCPProtocolHandler {
  private active: { transport: Transport; mode: TransportMode; since: number } | undefined;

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
    const handle = (request: JSONRPCRequest) => this.handleRequest(request);
    const transport = mode === "http" ? new HTTPTransport(port ?? 0, handle) : new StdioTransport(handle);
    this.active = { transport, mode, since: Date.now() };
    await transport.start().catch((error) => {
      this.active = undefined;
      throw error;
    });
  }

  async stop(): Promise<void> {
    const { active } = this;
    this.active = undefined;
    await active?.transport.stop();
  }

  getStatus(): ServerStatus {
    const { active } = this;
    return {
      running: active !== undefined,
      mode: active?.mode,
      ...(active?.transport instanceof HTTPTransport && { port: active.transport.getPort() }),
      toolCount: this.getTools().length,
      uptime: active ? Date.now() - active.since : 0,
    };
  }
}
