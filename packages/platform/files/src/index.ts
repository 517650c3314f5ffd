export { withLock } from "./lock.ts";
export { readText } from "./read.ts";
export { writeAtomic } from "./write.ts";
