export { Camera } from "./camera.ts";
export { findBrowser } from "./find.js";
export { launchBrowser } from "./launch.ts";
export type { LayoutProblem } from "./layout-problems.ts";
export type { Picture, Shot, Staged } from "./shot.ts";
