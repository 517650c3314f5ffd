import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { cli, connect, project, registryOf } from "./setup.ts";
import { expoApp, folder, item, manifest, PEERS, UI } from "./world.ts";

const babel = (...plugins) => `module.exports = { presets: ['babel-preset-expo'], plugins: [${plugins.join(", ")}] }`;
const [UNISTYLES, WORKLETS] = ["['react-native-unistyles/plugin', { root: 'src' }]", "'react-native-worklets/plugin'"];
const paths = (target, more = {}) => ({ compilerOptions: { paths: { "@/*": [target] }, ...more } });
const healthy = {
  "tsconfig.json": paths("./src/*"),
  "src/unistyles.ts": "",
  "src/app/_layout.tsx": "import '@/unistyles'\n",
  "babel.config.js": babel(UNISTYLES, WORKLETS),
};
const erase = (path) => (app) => rmSync(join(app.root, path), { recursive: true });
const write = (path, content) => (app) => app.write(path, content);

test.each([
  ["config", "fail", write("eoria.json", "{")],
  ["registry", "fail", (_app, registry) => registry.stop()],
  ["components-folder", "fail", erase(UI)],
  ["alias", "fail", write("tsconfig.json", '{"compilerOptions":{"paths":{ // "@/*": ["./src/*"]\n}}}')],
  ["alias", "warn", erase("tsconfig.json")],
  ["unistyles-file", "fail", erase("src/unistyles.ts")],
  ["theme-import", "fail", write("src/app/_layout.tsx", "// import '@/unistyles'")],
  ["theme-import", "warn", erase("src/app")],
  ["babel", "fail", write("babel.config.js", babel(UNISTYLES))],
  ["babel", "warn", write("babel.config.js", babel(WORKLETS, UNISTYLES))],
  ["peers", "fail", write("package.json", manifest("expo-haptics"))],
  ["installed-files", "fail", erase(`${UI}/text.tsx`)],
  ["registry-dependencies", "fail", (app) => app.edit("eoria.json", '"text":', '"tabs":')],
  ["registry-dependencies", "warn", (_app, registry) => registry.pages.delete("/r/button.json")],
  ["npm-dependencies", "fail", write("package.json", manifest(...PEERS))],
])("the doctor's %s check passes, then gives %s", async (id, status, harm) => {
  const { app, registry, mcp, add } = await project({ files: healthy });
  await add(["button"]);
  const verdict = async () => (await mcp.call("run_doctor")).json.checks.find((check) => check.id === id);
  expect(await verdict()).toMatchObject({ status: "pass", remedy: null, fixable: false });
  harm(app, registry);
  expect(await verdict()).toMatchObject({ status, remedy: expect.any(String) });
});

test("Expo 54 needs no Worklets plugin, and the theme may load in main", async () => {
  const packages = { main: "boot", dependencies: { ...manifest(...PEERS).dependencies, expo: "~54.0.1" } };
  const { mcp } = await project({
    files: {
      ...healthy,
      "package.json": packages,
      "babel.config.js": babel(UNISTYLES),
      "src/app/_layout.tsx": "",
      "boot.ts": "import './src/unistyles'",
      [`${UI}/keep`]: "",
    },
  });
  expect((await mcp.call("run_doctor")).json.summary).toEqual({ pass: 11, warn: 0, fail: 0 });
});

test.each([
  [
    "comments",
    { "tsconfig.json": '\uFEFF{"compilerOptions":{"paths":{"@/*":["./lib/*"],}},"include":["**/*.ts"]} // note\r\n' },
    "lib/",
  ],
  [
    "a base file",
    { "tsconfig.json": { extends: ["./missing", "./config/base"] }, "config/base.json": paths("../lib/*") },
    "lib/",
  ],
  [
    "a package",
    { "tsconfig.json": { extends: "shared" }, "node_modules/shared/tsconfig.json": paths("$" + "{configDir}/lib/*") },
    "lib/",
  ],
  [
    "references",
    {
      "tsconfig.json": { references: [{ path: "./tsconfig.app.json" }] },
      "tsconfig.app.json": paths("*", { baseUrl: "lib" }),
    },
    "lib/",
  ],
  ["the root", { "tsconfig.json": paths("./*") }, ""],
])("init finds the alias through %s", async (_how, files, home) => {
  const [registry, app] = [
    await registryOf(),
    expoApp({ ...files, "src/app/_layout.tsx": undefined, "app/_layout.tsx": "" }),
  ];
  const tsconfig = app.read("tsconfig.json");
  await cli(app.root, "init", "--registry", registry.url);
  expect([app.json("eoria.json").components, app.has(`${home}unistyles.ts`), app.read("tsconfig.json")]).toEqual([
    `${home}components/ui`,
    true,
    tsconfig,
  ]);
  expect((await cli(app.root, "doctor")).stdout).toContain("11 passed");
});

test("edits keep a config's comments, line endings and inherited paths", async () => {
  const tsconfig = '{\r\n  // shared\r\n  "extends": "./config/base.json", // why\r\n}\r\n';
  const { app, registry, add, remove } = await project({
    files: {
      ...healthy,
      "tsconfig.json": tsconfig,
      "config/base.json": { compilerOptions: { paths: { "#x": ["../x.ts"] } } },
      "src/unistyles.ts": undefined,
    },
  });
  app.write("eoria.json", `{\n  // ours\n  "registry": "${registry.url}", /* mock */\n}`);
  await add(["badge", "tabs"]);
  app.edit("eoria.json", '"badge": {', '// pinned\n    "badge": {');
  expect((await remove(["badge"])).json.ok).toBe(true);
  expect(app.read("eoria.json")).toMatch(
    /^(?=.*\/\/ ours)(?=.*\/\* mock \*\/)(?=.*\/\/ pinned)(?=.*"tabs")(?!.*badge)/s,
  );
  expect(JSON.parse((await cli(app.root, "doctor", "--fix", "--json")).stdout)).toMatchObject({
    ok: true,
    fixed: ["alias", "unistyles-file"],
  });
  expect(app.read("tsconfig.json")).toMatch(
    /^(?=.*\/\/ shared)(?=.*\/\/ why)(?=.*"\.\/x\.ts")(?=.*"\.\/src\/\*")(?!.*[^\r]\n)/s,
  );
});

test("a monorepo's one app is used and named; with several, the call chooses", async () => {
  const registry = await registryOf();
  const config = { registry: registry.url };
  const repo = folder({ "package.json": {}, "apps/phone/eoria.json": config, "apps/phone/modules/x/package.json": {} });
  const mcp = await connect({ cwd: repo.root });
  expect((await mcp.call("add_components", { names: ["text"] })).json.project).toBe(join(repo.root, "apps/phone"));
  expect((await cli(join(repo.root, "apps/phone/modules/x"), "add", "tabs")).code).toBe(0);
  repo.write("apps/tv/eoria.json", config);
  expect((await mcp.call("add_components", { names: ["text"] })).text).toContain("apps/phone, apps/tv");
  await mcp.call("add_components", { names: ["text"], project: "apps/tv" });
  expect(repo.has(`apps/tv/${UI}/text.tsx`)).toBe(true);
});

test("a server started elsewhere uses the host's open folder; over HTTP it stays in its own", async () => {
  const registry = await registryOf();
  const app = expoApp({ "eoria.json": { registry: registry.url } });
  const args = ["--registry", registry.url];
  const mcp = await connect({ args, capabilities: { roots: {} } });
  mcp.client.fallbackRequestHandler = async () => ({ roots: [{ uri: pathToFileURL(app.root).href }] });
  expect((await mcp.call("get_project_info")).json.root).toBe(app.root);
  const remote = await connect({ args, http: true });
  expect((await remote.call("add_components", { names: ["text"], project: app.root })).text).toContain(
    "outside the project",
  );
});

test("over HTTP nothing outside the project is read, through a link or through its config", async () => {
  const outside = folder({
    "eoria.json": { components: "private/place" },
    "r/index.json": { items: [item("private-part")] },
  });
  const linked = expoApp();
  symlinkSync(join(outside.root, "eoria.json"), join(linked.root, "eoria.json"));
  const naming = expoApp({ "eoria.json": { registry: join(outside.root, "r") } });
  const registry = await registryOf();
  for (const http of [false, true]) {
    const first = await connect({ cwd: linked.root, args: ["--registry", registry.url], http });
    expect((await first.call("get_project_info")).text.includes("private/place")).toBe(!http);
    const second = await connect({ cwd: naming.root, env: { EORIA_REGISTRY: "" }, http });
    expect((await second.call("list_components")).text).toContain(http ? "outside the project" : "private-part");
  }
});
