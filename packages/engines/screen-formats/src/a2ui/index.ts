import { writerOf } from "./document.ts";
import { writePage } from "./write.ts";

export { read } from "./document.ts";
export { readPage } from "./read.ts";
export { shownPage } from "./shown.ts";
export { type OutputDialect, partsOf, Surface, surfacesOf } from "./surface.ts";
export { writePage };
export const write = writerOf(writePage, "a2ui.json");
