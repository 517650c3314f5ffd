import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOSTS, nodeCommand, npxCommand } from "@core/mcp-kit/init";
import { tempDir } from "@core/tooling/testing";
import { isolated } from "@core/tooling/testing/process";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder, runFixture } from "./support.ts";

function project(file, text) {
  const cwd = tempDir();
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), text);
  return {
    read: () => readFileSync(join(cwd, file), "utf8"),
    init: (...words) => runFixture(["init", "--client", ...words], { cwd }),
  };
}

test.each(HOSTS)("writes the installed copy's command for $name", async ({ name, key }) => {
  const { stdout } = await runFixture(["init", "--client", name, "--read-only"]);
  const text = readFileSync(/ to (.*)\. Restart/.exec(stdout)[1], "utf8");
  for (const part of [key, JSON.stringify(join(folder, "dist/bin.js")), "--read-only"]) expect(text).toContain(part);
});

test("keeps comments, a trailing comma, line endings and other servers; a second run changes nothing", async () => {
  const { read, init } = project(
    ".vscode/mcp.json",
    '\ufeff{\r\n\t// mine\r\n\t"servers": {\r\n\t\t"other": { "command": "x" }, // theirs\r\n\t},\r\n}\r\n',
  );
  await init("VSCode");
  const once = read();
  expect(once).toMatch(/\/\/ mine[\s\S]*"type": "stdio"[\s\S]*"other": \{\s+"command": "x"\s+\}, \/\/ theirs/);
  expect(once).not.toMatch(/[^\r]\n/);
  expect((await init("vscode")).stdout).toContain("already");
  expect(read()).toBe(once);
});

test("an entry with other settings needs --force, and keeps its env", async () => {
  const { read, init } = project(".mcp.json", '{"mcpServers":{"fixture":{"type":"http","url":"u","env":{"A":"1"}}}}');
  expect(await init("claude")).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  await init("claude", "--force", "--npx");
  expect(JSON.parse(read()).mcpServers.fixture).toEqual({
    type: "stdio",
    env: { A: "1" },
    ...npxCommand(["@core/fixture-mcp"]),
  });
});

test("edits one table of a TOML file", async () => {
  const others = '# mine\nmodel = "m"\n\n[mcp_servers.fixture-2]\ncommand = "y" # theirs\n';
  const { read, init } = project(
    ".codex/config.toml",
    `${others}\n[mcp_servers."fixture"]\ncommand = "old"\n[mcp_servers.fixture.env]\nA = "1"\n`,
  );
  await init("codex", "--force");
  expect(read().startsWith(others)).toBe(true);
  expect(read()).toContain('A = "1"');
  expect(read()).not.toContain('"old"');
});

test.each([
  ["cursor", ".cursor/mcp.json", '{"mcpServers": {'],
  ["cursor", ".cursor/mcp.json", '{"mcpServers": []}'],
  ["codex", ".codex/config.toml", 'mcp_servers = { other = { command = "x" } }'],
])("leaves alone a %s file that it cannot edit", async (host, file, text) => {
  const { read, init } = project(file, text);
  expect(await init(host)).toMatchObject({ code: 1, stderr: expect.stringContaining("add this by hand") });
  expect(read()).toBe(text);
});

test.each(["", "// nothing yet\n"])("starts from an empty file (%#)", async (text) => {
  const { read, init } = project(".gemini/settings.json", text);
  await init("gemini");
  expect(JSON.parse(read().slice(text.length)).mcpServers.fixture.command).toBe(nodeCommand([]).command);
});

test("Windows gets npx through a shell", () => {
  expect(npxCommand(["p"], "win32")).toEqual({ command: "cmd", args: ["/c", "npx", "-y", "p"] });
});

test.each([
  ["claude", "linux", "CLAUDE_CONFIG_DIR", ".claude.json"],
  ["devin", "darwin", "XDG_CONFIG_HOME", "devin/mcp_config.json"],
  ["devin", "win32", "APPDATA", "devin/mcp_config.json"],
  [
    "claude-desktop",
    "win32",
    "LOCALAPPDATA",
    "Packages/Claude_x1/LocalCache/Roaming/Claude/claude_desktop_config.json",
  ],
])("%s on %s reads its file under %s", (name, platform, variable, file) => {
  const base = tempDir();
  mkdirSync(join(base, "Packages/Claude_x1"), { recursive: true });
  vi.stubEnv(variable, base);
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => void [spy.mockRestore(), vi.unstubAllEnvs()]);
  expect(HOSTS.find((host) => host.name === name).userFile()).toBe(join(base, file));
});

test.skipIf(process.platform === "win32").each([
  [".nvm/versions/node/v20.12.0", [".nvm/versions/node/v8.0.0", ".nvm/versions/node/v22.1.0"]],
  ["homebrew/Cellar/node@20/20.12.0", ["homebrew/opt/node@20"]],
])("an entry outlasts the removal of %s", (old, others) => {
  const base = join(tempDir(), "it's mine");
  for (const each of [old, ...others]) {
    mkdirSync(join(base, each, "bin"), { recursive: true });
    writeFileSync(join(base, each, "bin/node"), `#!/bin/sh\necho ${each} "$@"`, { mode: 0o755 });
  }
  const { command, args } = nodeCommand(["bin.js", "a b"], join(base, old, "bin/node"));
  rmSync(join(base, old), { recursive: true });
  expect(execFileSync(command, args, { encoding: "utf8" })).toBe(`${others.at(-1)} bin.js a b\n`);
});

test.skipIf(process.platform === "win32")("what init wrote under nvm starts after an upgrade of Node", () => {
  const versions = join(tempDir(), ".nvm/versions/node");
  const node = join(versions, "v20.12.0/bin/node");
  cpSync(process.execPath, node, { dereference: true });
  const { args, ...options } = isolated({ folder, args: ["init", "--client", "claude"] });
  execFileSync(node, args, options);
  renameSync(join(versions, "v20.12.0"), join(versions, "v22.1.0"));
  const entry = JSON.parse(readFileSync(join(options.cwd, ".mcp.json"), "utf8")).mcpServers.fixture;
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`;
  expect(JSON.parse(execFileSync(entry.command, entry.args, { ...options, input })).result).toEqual({});
});

test("an entry that differs only in its Node is renewed without --force", async () => {
  const fixture = { command: "/gone/bin/node", args: [join(folder, "dist/bin.js")] };
  const { init } = project(".mcp.json", JSON.stringify({ mcpServers: { fixture } }));
  expect((await init("claude")).stdout).toContain("Replaced");
});
