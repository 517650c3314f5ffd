export {
  type CapsuleStore,
  type CapsuleStoreConfig,
  contentHash,
  createCapsuleStore,
  createRegistry,
  createResolver,
  type Decision,
  type Evidence,
  type ExportEntry,
  type ListOptions,
  type PolicyCard,
  PolicyRegistry,
  type PolicyResolver,
  policyHash,
  type RegistryOptions,
  type Resolution,
  type ResolverOptions,
  type Result,
  type Retention,
  type StateCapsule,
} from "@core/mdp";
export { createMCPServer, MCPServer } from "./library/mcp-server.ts";
export type * from "./library/types.ts";
