import type { CapsuleStore, PolicyResolver } from "@core/mdp";

export type JSONSchema = Record<string, unknown>;
export type TransportMode = "stdio" | "http";

export interface MCPToolDefinition {
  name: string;
  description: string;
  inputSchema: JSONSchema;
}

export interface MCPToolResponse {
  success: boolean;
  data?: unknown;
  error?: { code: string; message: string };
  metadata?: { latency_ms: number; cached: boolean };
}

export interface MCPToolHandler extends MCPToolDefinition {
  handle(args: Record<string, unknown>): MCPToolResponse | Promise<MCPToolResponse>;
}

export interface MCPServerConfig {
  resolver: PolicyResolver;
  store: CapsuleStore;
  /** Default: true. */
  autoRegisterTools?: boolean;
  /** Register the tools that save, update, list and delete, and `policy_for_files`, beside the first five. */
  allTools?: boolean;
}

export interface ServerStatus {
  running: boolean;
  mode: TransportMode | undefined;
  port?: number;
  toolCount: number;
  /** In milliseconds. */
  uptime: number;
}
