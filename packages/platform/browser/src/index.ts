export { findBrowser } from "./find.js";
export { FIND_LAYOUT_PROBLEMS, type LayoutProblem } from "./layout-problems.ts";
export { launchBrowser } from "./playwright.ts";
export type { Picture, Shot, Staged } from "./shot.ts";
export { captureWithin, RESULT_PICTURE_BYTES } from "./shrink.ts";
