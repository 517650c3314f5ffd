import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pnpm, ROOT, readManifest, step } from "./run.js";
import { programs } from "./servers.js";

const NOT_SOURCE = /^(node_modules|dist|generated|test|bench|\..*)$|\.(md|test\.ts)$/;

/** An installed copy is already built, and has no workspace. */
export const isCheckout = existsSync(join(ROOT, "pnpm-workspace.yaml"));

/** npm hides all that a git install's `prepare` prints, so then the terminal is told directly. @param {string} stage */
function announce(stage) {
  console.error(stage);
  if (process.env.npm_lifecycle_event !== "prepare" || process.stderr.isTTY) return;
  try {
    writeFileSync("/dev/tty", `\r${readManifest(ROOT).name}, first run: ${stage}\n`, { flag: "r+" });
  } catch {
    // There is no terminal.
  }
}

async function install() {
  await once("installed", readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8"), false, async () => {
    announce("Installing dependencies…");
    // pnpm would warn of each server's bin, which is built only afterwards.
    const flags = "--loglevel=error --frozen-lockfile --prod=false --config.confirmModulesPurge=false";
    if (!(await step(pnpm(`install ${flags}`), { env: { LAUNCHER_IS_INSTALLING: "1" } })))
      throw new Error("The install failed; see above.");
  });
}

/** Installs and builds, unless nothing has changed since the last time. */
export async function build() {
  if (!isCheckout) return;
  await install();
  const sources = ["packages", "apps", "tooling", "pnpm-lock.yaml", "tsconfig.base.json"].flatMap((name) =>
    stamps(join(ROOT, name)),
  );
  const isMissing = programs().some(({ bin }) => !existsSync(bin));
  await once("built", sources.join("\n"), isMissing, async () => {
    announce("Building…");
    const turbo = 'turbo run build --filter="./packages/servers/*" --filter="./apps/*" --output-logs=errors-only';
    if (!(await step(pnpm(`exec ${turbo}`)))) throw new Error("The build failed; see above.");
  });
}

/** @param {string} path @returns {string[]} */
function stamps(path) {
  const found = statSync(path);
  if (!found.isDirectory()) return [`${path} ${found.size} ${found.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : stamps(join(path, name))));
}

/** @param {string} name @param {string} input @param {boolean} force @param {() => Promise<void>} work */
async function once(name, input, force, work) {
  const path = join(ROOT, "node_modules/.cache/launcher", name);
  const hash = createHash("sha256").update(input).digest("hex");
  if (!force && existsSync(path) && readFileSync(path, "utf8") === hash) return;
  await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, hash);
}
