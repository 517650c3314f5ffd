export { checkScreen, SCREEN_FORMAT } from "./check.ts";
export { type Edit, type Place, readEdits, type Target } from "./read/edits.ts";
export { checkIntent, type Reading, readIntent } from "./read/intent.ts";
export { DESTRUCTION, DISMISSAL } from "./read/vocabulary.ts";
export { sampleCells, withSamples } from "./samples.ts";
export * from "./screen.ts";
export { STARTERS, starterFor } from "./starters.ts";
