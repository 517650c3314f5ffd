import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOSTS, npxCommand } from "@core/mcp-kit/init";
import { expect, test } from "vitest";
import { tempDir } from "../src/testing/index.ts";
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
  expect(JSON.parse(read().slice(text.length)).mcpServers.fixture.command).toBe(process.execPath);
});

test("Windows gets npx through a shell", () => {
  expect(npxCommand(["p"], "win32")).toEqual({ command: "cmd", args: ["/c", "npx", "-y", "p"] });
});
