export { type Edit, type Place, readEdits, type Target } from "./read/edits.ts";
export { checkIntent, type Reading, readIntent } from "./read/intent.ts";
export { STARTERS, starterFor } from "./starters.ts";
