import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { findBrowser } from "@core/browser";
import { Camera } from "@core/browser/camera";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WarmBrowser } from "../src/drive/warm-browser.ts";
import { checkPage } from "../src/index.ts";
import { page, site } from "./site.ts";

const REAL = `exec "${process.env.MCP_KIT_BROWSER || findBrowser()}" --no-sandbox "$@"`;

/** Programs that stand in for a browser. */
function programs(scripts) {
  const folder = mkdtempSync(join(tmpdir(), "browsers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\ncd "${folder}"\n${script}\n`, { mode: 0o755 });
  return folder;
}

function asUser(id) {
  const spy = vi.spyOn(process, "getuid").mockReturnValue(id);
  onTestFinished(() => spy.mockRestore());
}

const check = async (more) =>
  checkPage({ url: (await site({ "/": page("<h1>Home</h1>") })).url, only: ["health"], ...more });

describe.skipIf(process.platform === "win32")("starting the browser", () => {
  test.for([
    [1000, false],
    [0, true],
  ])("for the user %i, the sandbox is off: %s", async ([id, isOff]) => {
    const folder = programs({ chrome: `echo "$@" > flags\n${REAL}` });
    asUser(id);
    await check({ browserPath: join(folder, "chrome") });
    expect(readFileSync(join(folder, "flags"), "utf8").includes("--no-sandbox")).toBe(isOff);
  });

  test("where the sandbox cannot start, a user's page is not run, and our own pages are still drawn", async () => {
    const script = `case "$*" in *--no-sandbox*) ${REAL};; esac\necho "FATAL: No usable sandbox!" >&2\nexit 1`;
    const browserPath = join(programs({ chrome: script }), "chrome");
    asUser(1000);
    await expect(check({ browserPath })).rejects.toThrow("MCP_KIT_NO_SANDBOX=1");
    expect((await check({ browserPath, noSandbox: true })).verdict).toBe("pass");
    const camera = new Camera(browserPath);
    onTestFinished(() => camera.close());
    expect((await camera.take({ html: "<p>Hi", viewport: { width: 80, height: 40 } })).width).toBe(80);
  });

  test("when the first browser is only a stub, the next is tried", async () => {
    const folder = programs({ chromium: 'echo "Install the snap" >&2\nexit 1', "google-chrome": REAL });
    vi.stubEnv("PATH", [folder, process.env.PATH].join(delimiter));
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await check()).verdict).toBe("pass");
  });

  test("a browser that freezes while it opens the page is replaced, and the call still answers", async () => {
    const folder = programs({ chrome: `echo $$ > pid\n${REAL}` });
    let hasFrozen = false;
    const { url } = await site({
      "/": (response) => {
        if (!hasFrozen) process.kill(-Number(readFileSync(join(folder, "pid"), "utf8")), "SIGSTOP");
        hasFrozen = true;
        response.writeHead(200, { "content-type": "text/html" }).end(page("<h1>Home</h1>"));
      },
    });
    const browser = new WarmBrowser();
    onTestFinished(() => browser.close());
    const options = { url, browser, browserPath: join(folder, "chrome"), only: ["health"] };
    expect([(await checkPage(options)).verdict, (await checkPage(options)).verdict]).toEqual(["pass", "pass"]);
  });
});
