import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findBrowser } from "../../../packages/platform/browser/src/find.js";
import { CONDA_PREFIX, findPostgres } from "../../../tooling/src/testing/find-postgres.js";
import { step } from "./run.js";

const mayInstall = !/^(1|true|yes|on)$/i.test(process.env.MCP_KIT_NO_INSTALL ?? "");
const hasApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

export const HOW_TO_GET_A_BROWSER = "Install Chrome or Chromium, or set MCP_KIT_BROWSER to its path.";

export const browserPath = () => process.env.MCP_KIT_BROWSER?.trim() || findBrowser();

/** @param {string} packages */
async function apt(packages) {
  await step(`apt-get update -qq; apt-get install -y -qq --no-install-recommends ${packages}`, {
    env: { DEBIAN_FRONTEND: "noninteractive" },
  });
}

/** Says whether there is a browser, after installing one if need be. */
export async function ensureBrowser() {
  if (browserPath()) return true;
  console.error(
    `No Chrome or Chromium was found${mayInstall ? "; installing one (MCP_KIT_NO_INSTALL=1 turns this off)" : ""}.`,
  );
  if (!mayInstall) return false;
  if (hasApt) await apt("chromium fonts-liberation fonts-inter fonts-noto-cjk fonts-noto-color-emoji");
  if (findBrowser()) return true;
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  await step(`"${process.execPath}" "${join(playwright, "cli.js")}" install --only-shell chromium`);
  return findBrowser() !== undefined;
}

/** Says whether there is a PostgreSQL for the tests, after installing one if need be. */
export async function ensurePostgres() {
  if (findPostgres()) return true;
  console.error(`No PostgreSQL was found${mayInstall ? "; installing one" : ""}.`);
  if (!mayInstall) return false;
  if (hasApt) await apt("postgresql");
  if (!findPostgres())
    await step(
      `micromamba create --yes --quiet --prefix "${CONDA_PREFIX}" --override-channels --channel conda-forge postgresql`,
    );
  return findPostgres() !== undefined;
}
