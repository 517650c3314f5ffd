export { audit, describeSkipped } from "./audit.ts";
export { type BriefSources, brief } from "./brief/brief.ts";
export { isExpired, statedTitle } from "./capsule/facts.ts";
export type { Note } from "./capsule/note.ts";
export { showCapsule } from "./capsule/show.ts";
export { mergeCapsuleFiles } from "./capsule/three-way.ts";
export { parseObject } from "./json.ts";
export type { Decision, Evidence, FileFault, PolicyCard, Result, StateCapsule } from "./model.ts";
export { rulesFor } from "./policy/applying.ts";
export { policyUri } from "./policy/card.ts";
export { contentHash, type Integrity, policyHash } from "./policy/integrity.ts";
export { withoutMirrors } from "./policy/mirrors.ts";
export { createRegistry, PolicyRegistry, type RegistryOptions } from "./policy/registry.ts";
export { createResolver, PolicyResolver, type Resolution, type ResolverOptions } from "./policy/resolver.ts";
export { type Rulebook, readRulebook } from "./policy/rulebook.ts";
export { isDeprecated } from "./policy/scope.ts";
export { filterPolicies } from "./policy/select.ts";
export { provenance, staleness } from "./repository/drift.ts";
export { git } from "./repository/git.ts";
export { shortPath } from "./repository/places.ts";
export { type Holdings, Repository } from "./repository/repository.ts";
export { locateTargets } from "./repository/targets.ts";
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
export { saveNote } from "./store/save-note.ts";
