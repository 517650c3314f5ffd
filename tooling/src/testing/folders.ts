import { existsSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../workspace.ts";

/** `npm test` removes this folder when it ends. */
const PARENT = process.env.TEST_TEMP_DIR || join(tmpdir(), "mcp-tests");

export function tempDir(): string {
  mkdirSync(PARENT, { recursive: true });
  return realpathSync(mkdtempSync(join(PARENT, "t-")));
}

/** A file of the public test data, which lies beside the checkout. Where it is absent this says so and gives `undefined`. */
export function sharedPath(path: string): string | undefined {
  const found = join(ROOT, "..", "shared", path);
  if (existsSync(found)) return found;
  process.stderr.write(`Skipped: ../shared/${path} is absent.\n`);
  return undefined;
}
