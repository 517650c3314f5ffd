import { anyObject, createServer, defineTool, type EmbeddedServer, reply, type Tool } from "@core/mcp-kit";
import { server } from "../server.ts";
import { BuiltInTool } from "./tool-handlers.ts";
import type { JSONRPCRequest, JSONRPCResponse, MCPToolDefinition, MCPToolHandler } from "./types.ts";

const plainName = (name: string) => name.replaceAll(".", "_");

/** A set of tools that answers JSON-RPC requests. */
export class MCPProtocolHandler {
  private readonly handlers = new Map<string, MCPToolHandler>();
  private embedded: EmbeddedServer | undefined;
  /** Every runtime that lists these tools. */
  protected readonly runtimes = new Set<EmbeddedServer>();

  registerTool(handler: MCPToolHandler): void {
    if (this.handlers.has(plainName(handler.name))) throw new Error(`Tool already registered: ${handler.name}`);
    this.handlers.set(plainName(handler.name), handler);
    for (const runtime of this.runtimes) runtime.addTool(asTool(handler));
  }

  unregisterTool(name: string): boolean {
    for (const runtime of this.runtimes) runtime.removeTool(plainName(name));
    return this.handlers.delete(plainName(name));
  }

  getTools(): MCPToolDefinition[] {
    return [...this.handlers.values()].map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
  }

  /** A notification gives `undefined`. */
  handleRequest(request: JSONRPCRequest): Promise<JSONRPCResponse | undefined> {
    this.embedded ??= this.openRuntime();
    return this.embedded.handleRequest(request) as Promise<JSONRPCResponse | undefined>;
  }

  protected openRuntime(flags: Record<string, string> = {}): EmbeddedServer {
    const runtime = createServer({ ...server, tools: [...this.handlers.values()].map(asTool) }, { flags });
    this.runtimes.add(runtime);
    return runtime;
  }
}

function asTool(handler: MCPToolHandler): Tool {
  const builtIn = BuiltInTool.toolOf(handler);
  if (builtIn) return builtIn;
  const name = plainName(handler.name);
  // Nothing is known of a caller's own tool, so it gets the most careful hints.
  const { effect = "destructive", toolset = "custom" } = server.tools.find((tool) => tool.name === name) ?? {};
  return defineTool({
    name,
    description: handler.description,
    toolset,
    effect,
    input: anyObject(),
    listedSchema: handler.inputSchema,
    async run(args) {
      const { metadata: _timing, ...data } = await handler.handle(args);
      return reply({ data, isError: !data.success });
    },
  });
}
