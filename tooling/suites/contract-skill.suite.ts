import { exec } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { isolated, runBin } from "../src/testing/process.ts";
import { prepareTour } from "../src/testing/tour.ts";
import { serverFolders } from "../src/workspace.ts";

const here = process.cwd();
/** Stands in for the reader's app. */
const APP = `<!doctype html><html lang="en"><title>Join</title><meta name="viewport" content="width=device-width">
<main><h1>Join us</h1><label>Email <input type="email" required></label></main>`;

async function serveApp() {
  const app = createServer((_, response) => response.setHeader("content-type", "text/html").end(APP));
  await new Promise((resolve) => app.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => app.close().closeAllConnections());
  return `http://127.0.0.1:${app.address().port}`;
}

test.runIf(serverFolders().includes(here) && process.platform !== "win32")(
  "the skill is short, keeps to the format, and each of its commands works",
  async () => {
    const tour = await prepareTour(here);
    onTestFinished(tour.stop);
    const { args = [], cwd } = tour.options;
    const init = await runBin(["init", "--client", "claude", "--skills", ...args], tour.options);
    expect(init.code, init.stderr).toBe(0);
    expect(existsSync(join(cwd, ".mcp.json"))).toBe(false);
    const [name] = readdirSync(join(cwd, ".claude/skills"));
    const text = readFileSync(join(cwd, ".claude/skills", name, "SKILL.md"), "utf8");
    expect(text.length).toBeLessThan(6000);
    expect(text).toMatch(new RegExp(`^---\nname: ${name}\ndescription: "[^\n]{20,300}"\n---\n`));
    expect(name).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);

    const app = await serveApp();
    const { env } = isolated(tour.options);
    const scripts = [...text.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script);
    expect(scripts.length).toBeGreaterThan(1);
    for (const script of scripts) {
      const failure = await promisify(exec)(script.replace(/http:\/\/localhost:\d+/g, app), { cwd, env }).then(
        () => undefined,
        ({ stdout, stderr }) => `${script}${stdout.slice(0, 1000)}${stderr}`,
      );
      expect(failure).toBeUndefined();
      const saved = /--out (\S+)/.exec(script)?.[1];
      if (saved) expect(readFileSync(join(cwd, saved)).length, script).toBeGreaterThan(0);
    }
  },
);
