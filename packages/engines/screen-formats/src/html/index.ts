export { read, readPage } from "./read.ts";
