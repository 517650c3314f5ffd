export {
  createIndex,
  type Field,
  type Hit,
  type IndexOptions,
  type SearchIndex,
  type SearchOptions,
} from "./search.ts";
export { keywords, stem, words } from "./words.ts";
