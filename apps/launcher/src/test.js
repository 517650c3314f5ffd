import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { pnpm, step } from "./run.js";
import { ensureBrowser, ensurePostgres, HOW_TO_GET_A_BROWSER } from "./system-programs.js";
import { build } from "./workspace.js";

const TASKS = "typecheck test smoke conformance check:repo";

await build();
if (!(await ensureBrowser())) {
  console.error(`The tests need a browser. ${HOW_TO_GET_A_BROWSER}`);
  process.exit(1);
}
if (!(await ensurePostgres())) {
  console.error(
    process.env.CI ? "CI needs PostgreSQL, and it could not be installed." : "The PostgreSQL tests will be skipped.",
  );
  if (process.env.CI) process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), "mcp-tests-"));
let log = "";
const succeeded = await step(
  pnpm(
    `exec turbo run ${TASKS} --concurrency=2 --continue=dependencies-successful --log-order=grouped ${process.argv.slice(2).join(" ")}`,
  ),
  {
    env: { TEST_TEMP_DIR: scratch },
    onOutput(text) {
      log += text;
      process.stdout.write(text);
    },
  },
);
rmSync(scratch, { recursive: true, force: true });

const summaries = stripVTControlCharacters(log).match(/ Tests {2}.*/g) ?? [];
/** @param {string} outcome */
const count = (outcome) =>
  summaries.reduce((sum, line) => sum + Number(new RegExp(`(\\d+) ${outcome}`).exec(line)?.[1] ?? 0), 0);
if (!succeeded) console.log("A task failed; see above.");
console.log(`${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`);
process.exitCode = succeeded ? 0 : 1;
