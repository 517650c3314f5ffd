import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shell } from "../pack.ts";
import { ROOT } from "../workspace.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";

export const HOSTS = [claude, codex, gemini];

/** Runs a command in a new network namespace, whose one interface is loopback. */
const offline = (...command: string[]) =>
  spawnSync("unshare", ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command], {
    cwd: ROOT,
    stdio: "inherit",
  }).status === 0;

/** Installs the latest hosts outside the checkout, without their install scripts, and tries them offline. */
export function checkHosts(): void {
  process.exitCode = 1;
  if (!offline("true")) {
    console.error(
      "No host was run: they run only in a network namespace, and none could be made. " +
        "That needs Linux, `unshare` (util-linux), `ip` (iproute2), and leave to make user namespaces.",
    );
    return;
  }
  const project = join(tmpdir(), "mcp-hosts");
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  const packages = HOSTS.map((host) => `${host.package}@latest`).join(" ");
  console.error(`Installing ${packages} in ${project}…`);
  shell(`npm install --no-audit --no-fund --ignore-scripts ${packages}`, project);
  const script = fileURLToPath(new URL("try-offline.ts", import.meta.url));
  if (offline(process.execPath, "--import=tsx", script, join(project, "node_modules"))) process.exitCode = 0;
}
