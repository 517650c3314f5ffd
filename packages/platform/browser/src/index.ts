export { Camera } from "./camera.ts";
export { findBrowser } from "./find.js";
export { launchBrowser } from "./launch.ts";
export { FIND_LAYOUT_PROBLEMS, type LayoutProblem } from "./layout-problems.ts";
export type { Picture, Shot, Staged } from "./shot.ts";
