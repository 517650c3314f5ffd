// What a search needs. The main entry also loads all that policies, briefs and merges do.
export { statedTitle } from "./capsule/facts.ts";
export { readConfig } from "./policy/config.ts";
export { NO_HOLDINGS, Repository } from "./repository/repository.ts";
export { createCapsuleStore } from "./store/capsule-store.ts";
