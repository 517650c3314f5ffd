import { writerOf } from "../a2ui/document.ts";
import { writePage } from "./write.ts";

export { read } from "../a2ui/document.ts";
export { readPage } from "./read.ts";
export { writePage };
export const write = writerOf(writePage, "adia.json");
export { iconFor } from "./icons.ts";
