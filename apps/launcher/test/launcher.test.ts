import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { tempDir } from "@core/tooling/testing";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { findBrowser } from "../../../packages/platform/browser/src/find.js";
import { ROOT } from "../src/run.js";
import { servers } from "../src/servers.js";

const START = join(ROOT, "apps/launcher/src/start.js");

function asNewUser(env = {}) {
  const [cwd, home] = [tempDir(), tempDir()];
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), {
    recursive: true,
    filter: (path) => !path.includes("hello-mcp"),
  });
  const { PATH, SystemRoot } = process.env;
  return {
    cwd,
    env: {
      PATH,
      SystemRoot,
      HOME: home,
      USERPROFILE: home,
      MCP_KIT_DATA_DIR: home,
      MCP_KIT_BROWSER: process.env.MCP_KIT_BROWSER || findBrowser(),
      ...env,
    },
  };
}

const launch = (words, options = asNewUser()) =>
  new Promise((resolve) =>
    execFile(process.execPath, [START, ...words], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

test("a bare start serves every server under a token, and stops them all", async () => {
  const child = spawn(process.execPath, [START], asNewUser({ MCP_KIT_PORT: "0", MCP_KIT_TOKEN: "launcher-token" }));
  const { mcpServers } = JSON.parse((await once(child.stdout, "data"))[0]);
  expect(Object.keys(mcpServers)).toEqual(servers().map(({ name }) => name));
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "tests", version: "1" } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  const greet = async (url, headers) =>
    (
      await fetch(url, {
        method: "POST",
        body,
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      })
    ).status;
  for (const { url, headers } of Object.values(mcpServers))
    expect([await greet(url, {}), await greet(url, headers)]).toEqual([401, 200]);
  child.kill();
  await once(child, "exit");
  if (process.platform !== "win32")
    for (const { url } of Object.values(mcpServers)) await expect(fetch(url)).rejects.toThrow();
});

test("help lists the servers without building again, and a wrong name lists them too", async () => {
  const [help, wrong] = [await launch(["--help"]), await launch(["wirewave"])];
  expect([help.code, help.stderr, wrong.code]).toEqual([0, "", 2]);
  for (const { name } of servers()) for (const text of [help.stdout, wrong.stderr]) expect(text).toContain(name);
});

test("init sets up a choice of servers", async () => {
  const user = asNewUser();
  await launch(["init", "--client", "claude", "--servers", "mdp,wireweave"], user);
  expect(Object.keys(JSON.parse(readFileSync(join(user.cwd, ".mcp.json"), "utf8")).mcpServers).sort()).toEqual([
    "mdp",
    "wireweave",
  ]);
});

test("init writes a skill for each server and the hook for screen, and keeps a skill that was edited", async () => {
  const user = asNewUser();
  const words = ["init", "--client", "codex", "--skills", "--hooks", "--servers", "mdp,screen"];
  expect((await launch(words, user)).code).toBe(0);
  expect(readdirSync(join(user.cwd, ".agents/skills"))).toEqual(["mdp", "screen"]);
  expect(readdirSync(join(user.cwd, ".codex"))).toEqual(["hooks.json"]);
  const skill = join(user.cwd, ".agents/skills/mdp/SKILL.md");
  writeFileSync(skill, "mine");
  expect([(await launch(words, user)).code, readFileSync(skill, "utf8")]).toEqual([1, "mine"]);
  await launch([...words, "--force", "--read-only"], user);
  expect(readFileSync(skill, "utf8")).toContain("--read-only call memory_brief");
  expect(readFileSync(skill, "utf8")).not.toContain("memory_save");
});

test("each of the plugin's skills starts its server", async () => {
  for (const { name } of servers()) {
    const skill = readFileSync(join(ROOT, "plugin/skills", name, "SKILL.md"), "utf8");
    const [, script, ...words] = split(/^node .* tools$/m.exec(skill)[0].replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, "."));
    expect(join(ROOT, script)).toBe(START);
    expect((await launch(words)).stdout).toContain(/ call (\w+)/.exec(skill.split("```sh")[1])[1]);
  }
});

test("doctor fails with the way to mend each fault, said once", async () => {
  const { code, stdout } = await launch(["doctor"], asNewUser({ MCP_KIT_BROWSER: join(tempDir(), "none") }));
  expect([code, stdout.match(/FAIL {2}Browser.*Install Chrome/g)?.length]).toEqual([1, 1]);
});

const manuals = [
  join(ROOT, "README.md"),
  join(ROOT, "CONTRIBUTING.md"),
  ...readdirSync(join(ROOT, "docs")).map((name) => join(ROOT, "docs", name)),
  ...["packages/servers", "apps"].flatMap((parent) =>
    readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name, "README.md")),
  ),
].filter((path) => path.endsWith(".md") && existsSync(path));

describe.each(manuals.map((path) => [relative(ROOT, path), path]))("%s", (_name, path) => {
  const text = readFileSync(path, "utf8");
  const lines = [...text.matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) =>
    block.replaceAll("\\\n", "").split("\n"),
  );
  const commands = lines.filter((line) => line.startsWith("npm start -- ")).map((line) => line.replace(/\s+# .*/, ""));

  test.runIf(commands.length > 0)("its commands work", async () => {
    const user = asNewUser();
    for (const command of commands) {
      const { code, stdout, stderr } = await launch(split(command).slice(3), { ...user, timeout: 60_000 });
      expect(code, `${command}\n${stdout.slice(0, 500)}${stderr}`).toBe(0);
    }
  });

  test("its links lead somewhere", () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(path), link)))).toEqual([]);
  });
});
