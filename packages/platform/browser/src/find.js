// Plain JavaScript, because the launcher needs it before anything is installed.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
  "microsoft-edge",
];
const PLAYWRIGHT_PROGRAM =
  /(^|[\\/])(chrome|chrome-headless-shell|headless_shell)(\.exe)?$|MacOS[\\/](Chromium|Google Chrome for Testing)$/;

/** @returns {string | undefined} */
export function findBrowser() {
  return findBrowsers().next().value;
}

/**
 * Each Chrome, Chromium or Edge, once: on PATH, in its usual place, or as downloaded by Playwright.
 * @returns {Generator<string, undefined>}
 */
export function* findBrowsers() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const seen = new Set();
  for (const list of [() => onPath, usualPlaces, downloaded]) {
    for (const path of list()) {
      if (!isFile(path) || seen.has(realpathSync(path))) continue;
      seen.add(realpathSync(path));
      yield path;
    }
  }
}

/** @param {string} path */
function isFile(path) {
  return existsSync(path) && statSync(path).isFile();
}

function usualPlaces() {
  const { env, platform } = process;
  if (platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) =>
        join(folder, `${name}.app`, "Contents", "MacOS", name),
      ),
    );
  }
  if (platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    return programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));
  }
  return [
    "/usr/bin/chromium",
    "/usr/bin/chromium-browser",
    "/usr/bin/google-chrome",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
  ];
}

function downloaded() {
  const { env, platform } = process;
  const unixCache =
    platform === "darwin" ? join(homedir(), "Library", "Caches") : env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const root =
    env.PLAYWRIGHT_BROWSERS_PATH || join((platform === "win32" && env.LOCALAPPDATA) || unixCache, "ms-playwright");
  if (!existsSync(root)) return [];
  return readdirSync(root)
    .filter((name) => name.startsWith("chromium"))
    .sort()
    .reverse()
    .flatMap((name) =>
      readdirSync(join(root, name), { recursive: true, encoding: "utf8" })
        .filter((file) => PLAYWRIGHT_PROGRAM.test(file))
        .map((file) => join(root, name, file)),
    );
}
