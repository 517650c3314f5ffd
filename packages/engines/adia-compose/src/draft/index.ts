export { camel, Draft, type OutputDialect, slug, unique } from "./draft.ts";
export { boundPath, valueAt, withValue } from "./pointer.ts";
export { draftOf, partsOf } from "./read.ts";
