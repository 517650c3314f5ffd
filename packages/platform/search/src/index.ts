export { cuesFor } from "./cues.ts";
export {
  createIndex,
  type Field,
  type Hit,
  type IndexOptions,
  type SearchIndex,
  type SearchOptions,
} from "./search.ts";
export { UI_SYNONYMS } from "./synonyms.ts";
export { termsFor } from "./terms.ts";
export { senseOf, sensesOf } from "./wording.ts";
export { keywords, stem, words } from "./words.ts";
