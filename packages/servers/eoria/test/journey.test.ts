import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runBin } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { cli, connect, registryOf } from "./setup.ts";
import { expoApp, folder, item, manifest, UI } from "./world.ts";

const BUTTON = `${UI}/button.tsx`;

test("a new user's journey on the command line", async () => {
  const [registry, app] = [await registryOf(), expoApp()];
  const run = async (...args) => {
    const { code, stdout, stderr } = await cli(app.root, ...args);
    expect([args, code, stderr]).toEqual([args, 0, ""]);
    return stdout;
  };
  await run("init", "--registry", registry.url);
  expect(app.read("src/app/_layout.tsx")).toMatch(/^import "@\/unistyles";\n/);
  expect(await run("init")).toContain("--yes");
  expect(await run("search", "login", "page")).toMatch(/^ {2}sign-in/);
  expect(await run("add", "sign-in", "--diff")).toContain("+// sign-in v1");
  expect(await run("add", "sign-in")).toContain("✓ Wrote src/components/blocks/sign-in.tsx");
  expect(Object.keys(app.json("eoria.json"))).toEqual(["$schema", "registry", "components", "alias", "installed"]);
  app.edit(BUTTON, "size: 3", "size: 30");
  registry.edit("button", "v1", "v2");
  expect(await run("diff", "button")).toMatch(
    /edited locally and changed in the registry[\s\S]*\+\/\/ button v2[\s\S]*imported by .*sign-in/,
  );
  expect(await run("update")).toContain(`merged: ${BUTTON}`);
  expect(app.read(BUTTON)).toMatch(/v2[\s\S]*size: 30/);
  expect(await run("doctor")).toContain("11 passed");
  expect(await run("info")).toContain("edited locally");
  expect(await run("view", "sign-in")).toContain("All items: text, button");
  expect(await run("docs", "theming")).toBe("# Theming\n");
  await run("extend", "button", "BrandButton");
  expect(app.read(`${UI}/brand-button.tsx`)).toContain("export const BrandButton = createStyled(brandButtonRecipe)");
  expect(await cli(app.root, "remove", "button")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^✗.*\n.*needed by sign-in.*imported by .*brand-button.*edits/),
  });
  await run("remove", "sign-in");
  expect(app.has("src/components/blocks/sign-in.tsx")).toBe(false);
});

test("the same journey through a client that started before init", async () => {
  const [registry, app] = [await registryOf(), expoApp({ "package.json": manifest() })];
  const mcp = await connect({ bin: "eoria", args: ["mcp", "--cwd", app.root, "--registry", registry.url] });
  const call = async (name, args?) => (await mcp.call(name, args)).json;
  expect(await call("search_components", { query: "login" })).toEqual({
    registry: registry.url,
    query: "login",
    items: [
      { name: "sign-in", title: "sign-in", description: "The sign-in.", type: "registry:block", installed: null },
    ],
  });
  expect((await call("list_components", { type: "ui" })).items).toHaveLength(4);
  expect((await call("view_component", { name: "button" })).files[0].localPath).toBeNull();
  expect((await mcp.call("get_docs")).text).toBe("# Docs\n");
  expect(await mcp.call("add_components", { names: ["text"] })).toMatchObject({
    isError: true,
    text: expect.stringContaining(`${app.root}. Run \`eoria init\``),
  });

  expect((await cli(app.root, "init", "--no-install", "--registry", registry.url)).stdout).toContain(
    "npx expo install @eoria/core",
  );
  const installCommand = ["npx", "expo", "install", "expo-haptics"];
  expect(await call("add_components", { names: ["sign-in"], dryRun: true })).toMatchObject({
    items: ["text", "button", "sign-in"],
    pulled: ["text", "button"],
    missingPackages: ["expo-haptics"],
  });
  expect(await call("add_components", { names: ["sign-in"] })).toEqual({
    written: [`${UI}/text.tsx`, BUTTON, "src/components/blocks/sign-in.tsx"],
    skipped: [],
    unchanged: [],
    installCommand,
  });
  app.edit(BUTTON, "size: 3", "size: 30");
  registry.edit("button", "v1", "v2");
  expect((await call("diff_components", { names: ["button"] })).items[0].files[0].status).toBe("both");
  expect((await call("update_components")).files.map(({ action }) => action)).toEqual([
    "unchanged",
    "merged",
    "unchanged",
  ]);
  expect((await call("get_project_info")).installed[1].files).toEqual([
    { path: BUTTON, status: "local", label: "edited locally" },
  ]);
  expect((await call("run_doctor")).summary).toEqual({ pass: 9, warn: 0, fail: 2 });
  expect(await call("remove_components", { names: ["sign-in"] })).toEqual({
    ok: true,
    removed: ["sign-in"],
    deleted: ["src/components/blocks/sign-in.tsx"],
  });
  expect(mcp.stderr()).toBe("");
});

test.skipIf(process.platform === "win32")(
  "add runs the project's package manager, and keeps the files when that fails",
  async () => {
    const registry = await registryOf();
    const app = folder({
      "package.json": {},
      "pnpm-lock.yaml": "",
      "eoria.json": { registry: registry.url },
      "bin/pnpm": '#!/bin/sh\necho "$@" > ran\nexit 1\n',
    });
    chmodSync(join(app.root, "bin/pnpm"), 0o755);
    const { code, stderr } = await runBin(["add", "button"], {
      cwd: app.root,
      bin: "eoria",
      env: { PATH: join(app.root, "bin") + delimiter },
    });
    expect([code, app.read("ran"), app.has(BUTTON)]).toEqual([1, "add expo-haptics\n", true]);
    expect(stderr).toMatch(/pnpm add expo-haptics.*button\.tsx/);
  },
);

test("a folder registry in eoria.json is read from the config's folder", async () => {
  const app = expoApp({
    "eoria.json": { registry: "./reg" },
    "reg/text.json": `\uFEFF${JSON.stringify(item("text"))}`,
  });
  expect((await cli(join(app.root, "src"), "add", "text")).code).toBe(0);
  expect((await cli(app.root, "list")).stderr).toContain("no catalogue");
  expect((await cli(app.root, "mcp", "--cwd", "nowhere")).code).toBe(1);
});

test("mcp init keeps other servers, and needs --force to replace its own", async () => {
  const app = expoApp({ ".mcp.json": { mcpServers: { other: { command: "x" }, eoria: { command: "old" } } } });
  expect((await cli(app.root, "mcp", "init", "--client", "claude")).code).toBe(1);
  await cli(app.root, "mcp", "init", "--client", "claude", "--force");
  expect(app.json(".mcp.json").mcpServers).toEqual({
    other: { command: "x" },
    eoria: { command: process.execPath, args: [expect.stringMatching(/eoria\.js$/), "mcp"] },
  });
  expect((await cli(app.root, "mcp", "init", "--client", "codex")).stdout).toContain("[mcp_servers.eoria]");
  expect(await cli(app.root, "mcp", "init")).toMatchObject({ code: 0, stdout: expect.stringContaining("vscode") });
});
