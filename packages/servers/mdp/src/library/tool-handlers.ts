import { createServer, type EmbeddedServer, provide } from "@core/mcp-kit";
import type { CapsuleStore, PolicyResolver } from "@core/mdp";
import { resolverService, storeService } from "../project.ts";
import { server } from "../server.ts";
import type { JSONSchema, MCPToolHandler, MCPToolResponse } from "./types.ts";

/** One of the server's tools, as an object that works on the caller's own resolver or store. */
export class BuiltInTool implements MCPToolHandler {
  readonly description: string;
  readonly inputSchema: JSONSchema;
  private readonly embedded: EmbeddedServer;

  constructor(
    readonly name: string,
    { resolver, store }: { resolver?: PolicyResolver; store?: CapsuleStore },
  ) {
    const tools = server.tools.filter((tool) => tool.name === name.replace(".", "_"));
    const provided = [
      ...(resolver ? [provide(resolverService, resolver)] : []),
      ...(store ? [provide(storeService, store)] : []),
    ];
    // A program wants the whole answer. A host's budget is kept by the server that the tool is registered with.
    this.embedded = createServer({ ...server, tools }, { env: { MCP_KIT_MAX_RESULT_CHARS: "0" }, provide: provided });
    const [listed] = this.embedded.listTools();
    this.description = listed?.description ?? "";
    this.inputSchema = listed?.inputSchema ?? {};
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
