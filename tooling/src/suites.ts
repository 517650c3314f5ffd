import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./workspace.ts";

/** Runs shared suites against one package, which they find as their working folder. */
export function runSuites(folder: string, suites: string[], args: string[]): void {
  const vitest = join(ROOT, "node_modules/vitest/vitest.mjs");
  const config = join(ROOT, "tooling/suites/vitest.config.ts");
  const env = { ...process.env, SUITES: suites.join(",") };
  const { status } = spawnSync(process.execPath, [vitest, "run", "--config", config, ...args], {
    cwd: folder,
    env,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
