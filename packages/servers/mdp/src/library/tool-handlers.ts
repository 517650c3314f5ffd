import { type Context, createServer, type EmbeddedServer, type Service, type Tool } from "@core/mcp-kit";
import type { CapsuleStore, PolicyResolver } from "@core/mdp";
import { repositoryService, resolverService, storeService } from "../project.ts";
import { server } from "../server.ts";
import type { JSONSchema, MCPToolHandler, MCPToolResponse } from "./types.ts";

/** One of the server's tools, as an object that works on the caller's own resolver or store. */
export class BuiltInTool implements MCPToolHandler {
  readonly description: string;
  readonly inputSchema: JSONSchema;
  /** What a server runs, so that a call passes through that server's runtime alone. */
  readonly #tool: Tool;
  private readonly embedded: EmbeddedServer;

  constructor(
    readonly name: string,
    { resolver, store }: { resolver?: PolicyResolver; store?: CapsuleStore },
  ) {
    const own = new Map<Service, unknown>([
      [resolverService, resolver],
      [storeService, store],
    ]);
    const tool = server.tools.find((each) => each.name === name.replace(".", "_")) as Tool;
    const withOwnServices = (context: Context): Context => ({
      ...context,
      use: async <Value>(service: Service<Value>) =>
        (service === (repositoryService as Service)
          ? undefined
          : (own.get(service) ?? (await context.use(service)))) as Value,
    });
    this.#tool = { ...tool, run: (args, context) => tool.run(args, withOwnServices(context)) };
    // A program that calls `handle` wants the whole answer.
    this.embedded = createServer({ ...server, tools: [this.#tool] }, { env: { MCP_KIT_MAX_RESULT_CHARS: "0" } });
    const [listed] = this.embedded.listTools();
    this.description = listed?.description ?? "";
    this.inputSchema = listed?.inputSchema ?? {};
  }

  /** `undefined` for any other handler, and for one of ours whose `handle` a program has replaced. */
  static toolOf(handler: MCPToolHandler): Tool | undefined {
    if (!(#tool in handler) || handler.handle !== BuiltInTool.prototype.handle) return undefined;
    return { ...handler.#tool, description: handler.description };
  }

  async handle(args: Record<string, unknown>): Promise<MCPToolResponse> {
    const started = Date.now();
    const [block] = (await this.embedded.callTool(this.name, args)).content;
    return {
      ...JSON.parse(block?.type === "text" ? block.text : "{}"),
      metadata: { latency_ms: Date.now() - started, cached: false },
    };
  }
}

export class PolicyGetTool extends BuiltInTool {
  constructor(resolver: PolicyResolver) {
    super("policy.get", { resolver });
  }
}

export class PolicySearchTool extends BuiltInTool {
  constructor(resolver: PolicyResolver) {
    super("policy.search", { resolver });
  }
}

export class MemoryGetTool extends BuiltInTool {
  constructor(store: CapsuleStore) {
    super("memory.get", { store });
  }
}

export class MemorySearchTool extends BuiltInTool {
  constructor(store: CapsuleStore) {
    super("memory.search", { store });
  }
}

export class EvidenceRecordTool extends BuiltInTool {
  constructor(store: CapsuleStore) {
    super("evidence.record", { store });
  }
}
