export { findBrowser } from "./find.js";
export { Keeper, type KeptBrowser } from "./keeper.ts";
export type { LaunchOptions } from "./launch.ts";
export { launchBrowser } from "./playwright.ts";
export type { LayoutProblem, Picture, Shot, Staged } from "./shot.ts";
export { captureWithin, RESULT_PICTURE_BYTES } from "./shrink.ts";
export { unlessAborted, within } from "./within.ts";
