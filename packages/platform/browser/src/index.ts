export { Camera, type Picture, type Shot } from "./camera.ts";
export { findBrowser } from "./find.js";
export { launchBrowser } from "./launch.ts";
export type { LayoutProblem } from "./layout-problems.ts";
