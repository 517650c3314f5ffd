import { renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@core/diagnostics";
import { assertLocksHeld } from "./lock.ts";

const PATIENCE_MS = 2000;

/** Windows refuses a rename for as long as a virus scanner, an indexer or a reader has the file open. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (let pause = 5, waited = 0; ; waited += pause, pause *= 1.5) {
    assertLocksHeld();
    try {
      return renameSync(from, to);
    } catch (error) {
      if (waited > PATIENCE_MS || !/^(EPERM|EACCES|EBUSY)$/.test(errorCode(error) ?? "")) throw error;
    }
    await sleep(pause);
  }
}
