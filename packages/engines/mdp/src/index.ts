export { audit, shortPath } from "./audit.ts";
export { brief } from "./brief/brief.ts";
export { isExpired, statedTitle } from "./capsule/facts.ts";
export { isUnedited, type Note, noteCapsule } from "./capsule/note.ts";
export { showCapsule } from "./capsule/show.ts";
export { mergeCapsuleFiles } from "./capsule/three-way.ts";
export { parseObject } from "./json.ts";
export type { Decision, Evidence, FileFault, PolicyCard, Result, StateCapsule } from "./model.ts";
export { policyUri } from "./policy/card.ts";
export { readConfig } from "./policy/config.ts";
export { contentHash, type Integrity, policyHash } from "./policy/integrity.ts";
export { createRegistry, PolicyRegistry, type RegistryOptions } from "./policy/registry.ts";
export { createResolver, PolicyResolver, type Resolution, type ResolverOptions } from "./policy/resolver.ts";
export { type Rulebook, readRulebook } from "./policy/rulebook.ts";
export { coveredPaths, isDeprecated } from "./policy/scope.ts";
export { filterPolicies } from "./policy/select.ts";
export { git, provenance } from "./repository/git.ts";
export { type Holdings, NO_HOLDINGS, Repository, targetsIn } from "./repository/repository.ts";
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
