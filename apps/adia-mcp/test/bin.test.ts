import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runBin, start } from "@core/tooling/testing";
import { describe, expect, test } from "vitest";

test("the menu names the three servers, and a wrong name is a usage error", async () => {
  const [menu, wrong] = [await runBin([]), await runBin(["genui"])];
  expect([menu.code, wrong.code, wrong.stdout]).toEqual([0, 2, ""]);
  for (const text of [menu.stdout, wrong.stderr]) expect(text).toMatch(/gen-ui.*protocol.*factory/s);
});

describe.each([
  ["gen-ui", "generate_ui", { intent: "a Save button" }],
  ["protocol", "protocol_status", {}],
  ["factory", "factory_status", {}],
])("%s", (name, tool, args) => {
  test("serves the tools of its own package", async () => {
    const mcp = await start({ args: [name] });
    const snapshot = JSON.parse(readFileSync(`../../packages/servers/adia-${name}/tools.snapshot.json`, "utf8"));
    expect((await mcp.client.listTools()).tools).toEqual(snapshot);
    expect((await mcp.call(tool, args)).isError).toBe(false);
    await mcp.close();
  });

  test("starts when its subpath is imported", () => {
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`;
    const script = `import "@core/adia-mcp/${name}/server.js"`;
    const said = execFileSync(process.execPath, ["--input-type=module", "-e", script], { input, env: {} });
    expect(JSON.parse(said.toString())).toMatchObject({ id: 1, result: {} });
  });

  test("init writes its subcommand", async () => {
    expect((await runBin([name, "init", "--client", "cursor", "--print"])).stdout).toMatch(
      new RegExp(`bin\\.js",\\s*"${name}"`),
    );
  });
});
