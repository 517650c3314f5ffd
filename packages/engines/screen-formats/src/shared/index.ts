// What a writer outside this package needs.
export { chartRows } from "./charts.ts";
export { withActions, withMenuButtons } from "./events.ts";
export type { File } from "./format.ts";
export { type Held, Holdings } from "./held.ts";
export { type Loss, Losses } from "./losses.ts";
export { checkSize } from "./size.ts";
