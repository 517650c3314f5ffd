export {
  createIndex,
  type Field,
  type Hit,
  type IndexOptions,
  type SearchIndex,
  type SearchOptions,
} from "./search.ts";
export { cuesFor, termsFor, uiSynonyms } from "./vocabulary.ts";
export { senseOf, sensesOf } from "./wording.ts";
export { keywords, stem, words } from "./words.ts";
