import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** npm runs a script in the checkout, but the user's paths start where they typed the command. */
export const USER_FOLDER = (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) || process.cwd();

/** @param {string} folder */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** @param {import("node:child_process").ChildProcess} child @returns {Promise<number>} */
export function exitCode(child) {
  return new Promise((resolve) => child.once("error", () => resolve(127)).once("close", (code) => resolve(code ?? 1)));
}

/**
 * Runs a set-up step in the checkout, with its output on stderr: stdout belongs to the server.
 * @param {string} commandLine
 * @param {{ env?: NodeJS.ProcessEnv, onOutput?: (text: string) => void }} [options]
 */
export async function step(commandLine, { env, onOutput } = {}) {
  // The checkout silences npm's banner, and a git install sets npm's own flags; neither is meant for these steps.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(loglevel|force|global|prefix|package|call|omit)$/i.test(name),
  );
  const child = spawn(commandLine, {
    shell: true,
    cwd: ROOT,
    stdio: ["ignore", onOutput ? "pipe" : 2, 2],
    env: { ...Object.fromEntries(inherited), npm_config_loglevel: "warn", TURBO_TELEMETRY_DISABLED: "1", ...env },
  });
  if (onOutput) child.stdout?.setEncoding("utf8").on("data", onOutput);
  return (await exitCode(child)) === 0;
}

/** The pinned pnpm, which the machine need not have. @param {string} words */
export function pnpm(words) {
  return `npx --yes --prefer-offline ${readManifest(ROOT).packageManager} ${words}`;
}
