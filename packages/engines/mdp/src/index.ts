export { isExpired } from "./capsule/facts.ts";
export { parseObject } from "./json.ts";
export type { Decision, Evidence, FileFault, PolicyCard, Result, StateCapsule } from "./model.ts";
export { policyUri } from "./policy/card.ts";
export { readConfig } from "./policy/config.ts";
export { contentHash, type Integrity, policyHash } from "./policy/integrity.ts";
export { createRegistry, PolicyRegistry, type RegistryOptions } from "./policy/registry.ts";
export { createResolver, PolicyResolver, type Resolution, type ResolverOptions } from "./policy/resolver.ts";
export { coveredPaths, filterPolicies } from "./policy/select.ts";
export { unwrap } from "./result.ts";
export {
  CapsuleStore,
  type CapsuleStoreConfig,
  createCapsuleStore,
  type ExportEntry,
  type ListOptions,
} from "./store/capsule-store.ts";
export type { Hit, Memory } from "./store/memory.ts";
export type { Retention } from "./store/prune.ts";
