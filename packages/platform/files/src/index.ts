export { findUp } from "./find-up.ts";
export { followLinks, isInside } from "./inside.ts";
export { assertLocksHeld, clearAbandoned, withLock } from "./lock.ts";
export { readText } from "./read.ts";
export { renamePatiently } from "./rename.ts";
export { type Changes, commitChanges, readBytes, recoverChanges, type Site } from "./transaction.ts";
export { writeAtomic } from "./write.ts";
