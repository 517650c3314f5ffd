import { createServer, type EmbeddedServer, type Tool } from "@core/mcp-kit";
import { server } from "../server.ts";
import { plainName, toolOf, withOwnServices } from "./tools.ts";
import type { MCPServerConfig, MCPToolDefinition, MCPToolHandler, ServerStatus, TransportMode } from "./types.ts";

const FIRST_TOOLS = 5;

export function createMCPServer(config: MCPServerConfig): MCPServer {
  return new MCPServer(config);
}

export class MCPServer {
  private active: { runtime: EmbeddedServer; mode: TransportMode; port?: number; since: number } | undefined;

  private readonly tools = new Map<string, { tool: Tool; definition: MCPToolDefinition }>();

  constructor(config: MCPServerConfig) {
    const { autoRegisterTools = true, allTools = false } = config;
    for (const tool of autoRegisterTools ? server.tools.slice(0, allTools ? undefined : FIRST_TOOLS) : []) {
      const [listed] = createServer({ ...server, tools: [tool] }).listTools();
      const definition = {
        name: tool.name.replace("_", "."),
        description: tool.description,
        inputSchema: listed?.inputSchema ?? {},
      };
      this.tools.set(tool.name, { tool: withOwnServices(tool, config), definition });
    }
  }

  registerTool(handler: MCPToolHandler): void {
    const { name, description, inputSchema } = handler;
    if (this.tools.has(plainName(name))) throw new Error(`Tool already registered: ${name}`);
    const tool = toolOf(handler);
    this.tools.set(tool.name, { tool, definition: { name, description, inputSchema } });
    this.active?.runtime.addTool(tool);
  }

  unregisterTool(name: string): boolean {
    this.active?.runtime.removeTool(plainName(name));
    return this.tools.delete(plainName(name));
  }

  getTools(): MCPToolDefinition[] {
    return [...this.tools.values()].map(({ definition }) => ({ ...definition }));
  }

  async start(mode: TransportMode, port?: number): Promise<void> {
    if (this.active) throw new Error("The server is already running.");
    if (mode !== "stdio" && mode !== "http") throw new Error(`Unknown mode ${mode}. Use "stdio" or "http".`);
    if (mode === "http" && port === undefined) throw new Error('A port is required: start("http", 8080).');
    const flags: Record<string, string> = mode === "http" ? { port: String(port) } : {};
    const runtime = createServer({ ...server, tools: [...this.tools.values()].map(({ tool }) => tool) }, { flags });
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
