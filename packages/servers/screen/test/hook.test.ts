import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { runBin, tempDir } from "@core/tooling/testing";
import { isolated } from "@core/tooling/testing/process";
import { expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 180_000 });

const GOOD = '<!doctype html><html lang="en"><title>Shop</title><main><h1>Shop</h1><p>Boats for hire.</p></main>';
const BROKEN = `${GOOD}<script>missingCart()</script>`;
const QUIET = { code: 0, stdout: "", stderr: "" };

function project(url = "index.html") {
  const [cwd, data] = [tempDir(), tempDir()];
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  write("screen.config.json", JSON.stringify({ url }));
  write("index.html", BROKEN);
  return {
    cwd,
    write,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    init: (...words) => runBin(["init", "--hooks", "--client", ...words], { cwd }),
    // The hook starts in another folder, as one in the user's own settings does.
    stop: (event = { cwd }) => runBin(["hook"], { env: { MCP_KIT_DATA_DIR: data }, input: JSON.stringify(event) }),
  };
}

test("hands back errors, never twice in a row, and checks again only after a UI file changes", async () => {
  const { stop, write, cwd } = project();
  expect(JSON.parse((await stop()).stdout)).toEqual({
    decision: "block",
    reason: expect.stringContaining("missingCart is not defined"),
  });
  // The host fails to say that the hook is active, and the agent's edit mends nothing.
  write("src/build/page.tsx", "export {};");
  expect(await stop()).toEqual(QUIET);
  expect(await stop({ cwd, stop_hook_active: true })).toEqual(QUIET);
  expect((await stop()).stdout).toContain("missingCart");
  expect(await stop()).toEqual(QUIET);

  for (const name of ["README.md", "src/a.test.ts", "dist/app.js", "node_modules/a/index.js"]) write(name, "x");
  expect(await stop()).toEqual(QUIET);
  rmSync(join(cwd, "src/build/page.tsx"));
  expect((await stop()).stdout).toContain("missingCart");
  await stop();
  write("index.html", GOOD);
  expect(await stop()).toEqual(QUIET);
});

test("a first session that edited no UI file is not checked", async () => {
  const { stop, write, cwd } = project();
  utimesSync(join(cwd, "index.html"), 1, 1);
  write("transcript.jsonl", "");
  expect(await stop({ cwd, transcript_path: join(cwd, "transcript.jsonl") })).toEqual(QUIET);
});

test("is quiet while the app is not running, and checks it once it is", async () => {
  const app = createServer((_, response) => response.setHeader("content-type", "text/html").end(BROKEN));
  const listen = (port) => new Promise((resolve) => app.listen(port, "127.0.0.1", resolve));
  await listen(0);
  const { port } = app.address();
  await new Promise((resolve) => app.close(resolve));
  const { stop, cwd } = project(`http://127.0.0.1:${port}`);
  expect(await stop()).toEqual(QUIET);

  await listen(port);
  onTestFinished(() => app.close().closeAllConnections());
  const fromCursor = { workspace_roots: [cwd], status: "completed", loop_count: 0 };
  expect(await stop({ ...fromCursor, status: "aborted" })).toEqual(QUIET);
  expect(JSON.parse((await stop(fromCursor)).stdout)).toEqual({
    followup_message: expect.stringContaining("missingCart"),
  });
});

test("is quiet in a project with no address, and a fault of its own never blocks the agent", async () => {
  const { stop, write } = project();
  expect(await stop({ cwd: tempDir() })).toEqual(QUIET);
  expect(await runBin(["hook"], { input: "nonsense" })).toMatchObject({ code: 1, stdout: "" });
  write("screen.config.json", "{ url");
  expect(await stop()).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("screen.config.json") });
});

test.each([
  ["claude", ".claude/settings.json", "Stop"],
  ["codex", ".codex/hooks.json", "Stop"],
  ["gemini", ".gemini/settings.json", "AfterAgent"],
  ["cursor", ".cursor/hooks.json", "stop"],
])("init adds one hook for %s, and keeps the user's own", async (client, file, event) => {
  const { init, write, read, cwd } = project();
  write(file, `\ufeff{\r\n  // mine\r\n  "hooks": { "${event}": [{ "command": "my-screen hook" }] },\r\n}`);
  expect((await init(client)).code).toBe(0);
  const once = read(file);
  expect(once).toMatch(/\/\/ mine[\s\S]*my-screen hook/);
  await init(client);
  expect(read(file)).toBe(once);
  await init(client, "--read-only", "--force");
  const commands = read(file).match(/"[^"]*--read-only hook"/g);
  expect([commands.length, read(file).match(/ hook"/g).length]).toEqual([1, 2]);
  const input = JSON.stringify({ cwd, stop_hook_active: true });
  expect(String(execFileSync(JSON.parse(commands[0]), { shell: true, input, env: isolated({}).env }))).toBe("");
});

test("init writes no hook unless asked, and nothing for a host that it cannot set up", async () => {
  const { init, read, write, cwd } = project();
  await runBin(["init", "--client", "claude"], { cwd });
  expect(() => read(".claude/settings.json")).toThrow();
  expect((await init("vscode")).code).toBe(2);
  expect(() => read(".vscode/mcp.json")).toThrow();
  write(".claude/settings.json", '{ "hooks": [] }');
  expect((await init("claude")).stderr).toContain("was left as it is");
  expect(read(".claude/settings.json")).toBe('{ "hooks": [] }');
});
