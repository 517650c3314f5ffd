import { createHash } from "node:crypto";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, connect, project, registryOf } from "./setup.ts";
import { folder, item, sourceOf, UI } from "./world.ts";

const TEXT = `${UI}/text.tsx`;
const shadcnItem = (name, files, more = {}) => ({
  $schema: "https://ui.shadcn.com/schema/registry-item.json",
  name,
  type: "registry:ui",
  files: files.map(([path, content, rest]) => ({ path, content, type: "registry:ui", ...rest })),
  ...more,
});
const shadcnApp = (files = {}) =>
  folder({
    "package.json": { dependencies: { expo: "54", nativewind: "4", lib: "^1.0.0" } },
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "components.json": { aliases: { components: "@/components", utils: "@/lib/utils" } },
    "src/lib/utils.ts": "",
    "src/app/_layout.tsx": "export {}\n",
    ...files,
  });

async function served(app, items, catalogue = "none.json") {
  const registry = await registryOf(items, catalogue);
  const mcp = await connect({ cwd: app.root, args: ["--registry", registry.url] });
  return { registry, call: async (name, args) => (await mcp.call(name, args)).json };
}

test("a conflict brings the clean changes, even past an editor that saves over them", async () => {
  const { app, registry, add, update } = await project();
  await add(["text"]);
  app.edit(TEXT, "size: 3", "size: 4");
  const buffer = app.read(TEXT);
  registry.edit("text", "v1", "v2");
  registry.edit("text", "size: 3", "size: 5");
  expect((await update()).json.files).toMatchObject([{ action: "conflict", conflicts: [{ yours: "  size: 4," }] }]);
  expect(app.read(TEXT)).toBe(buffer.replace("v1", "v2"));
  app.write(TEXT, buffer.replace("size: 4", "size: 9"));
  expect((await update(["text"], { resolved: true })).json.ok).toBe(true);
  expect(app.read(TEXT)).toBe(sourceOf("text").replace("v1", "v2").replace("size: 3", "size: 9"));
});

test("formatting is no edit, and an update arrives in the project's format", async () => {
  const { app, registry, mcp, add, update, remove } = await project();
  await add(["text"]);
  const formatted = (text) => text.replaceAll("  ", "\t").replace("}\nexport", "};\nexport");
  app.write(TEXT, formatted(sourceOf("text")));
  expect((await mcp.call("diff_components")).json.items[0].files).toEqual([
    { path: TEXT, status: "unchanged", label: "up to date" },
  ]);
  expect((await remove(["text"], { dryRun: true })).json.ok).toBe(true);
  registry.edit("text", "gap: 1", "gap: 7");
  expect((await update()).json.files[0].action).toBe("updated");
  expect(app.read(TEXT)).toBe(formatted(sourceOf("text").replace("gap: 1", "gap: 7")));
});

test("the project's own Prettier is used for what its plugins do, but never with a config from a registry", async () => {
  const plant = item("plant", [], { files: [{ path: "prettier.config.js", content: "" }] });
  const { app, add, remove } = await project({
    items: [item("text"), plant],
    files: {
      "node_modules/prettier/package.json": {},
      "node_modules/prettier/index.js":
        'exports.resolveConfig = async () => ({}); exports.format = (text) => text.replace("gap", "space");',
    },
  });
  await add(["text"]);
  app.edit(TEXT, "gap", "space");
  expect((await remove(["text"], { dryRun: true })).json.ok).toBe(true);
  await add(["plant"]);
  expect((await remove(["text"], { dryRun: true })).json.blockers).toMatchObject([{ edited: [TEXT] }]);
});

test("files that another tool copied are adopted, and a namesake is left alone", async () => {
  const { app, registry, add, update } = await project({
    files: {
      [TEXT]: sourceOf("text").replace("size: 3", "size: 4"),
      [`${UI}/tabs.tsx`]: sourceOf("tabs", ["text"]).replaceAll('"', "'"),
      [`${UI}/badge.tsx`]: "const mine = 1\nexport default mine",
    },
  });
  expect((await add(["badge"])).json.adopted).toEqual([{ target: TEXT, note: expect.stringContaining("your edit") }]);
  registry.edit("text", "v1", "v2");
  expect((await update(["text", "tabs", "badge"])).json.files.map(({ action }) => action)).toEqual([
    "merged",
    "adopted",
    "no-base",
  ]);
  expect(app.read(TEXT)).toMatch(/v2[\s\S]*size: 4/);
});

test("components.json is enough, imports follow their files, and what is lacking is named", async () => {
  const panel = [
    'import { cn } from "@/registry/native/lib/utils"',
    'import { Gauge } from "@/registry/blocks/gauge"',
    'import type { Knob } from "@/registry/native/knob"',
    'export * from "./nowhere"',
    'const lazy = () => import("forgotten/deep"), text = \'import "@/not/an/import"\' // require("nor-this")',
  ].join("\n");
  const files = [
    ["registry/blocks/panel.tsx", panel, { type: "registry:component" }],
    ["registry/blocks/gauge.tsx", 'import "lib"', { type: "registry:component" }],
    ["registry/native/knob.tsx", "export {}", { target: "@/widgets/knob.tsx" }],
  ];
  const app = shadcnApp();
  const { registry, call } = await served(app, [shadcnItem("panel", files, { dependencies: ["lib@^2"] })]);
  expect(await call("add_components", { names: ["panel"] })).toMatchObject({
    written: ["src/components/panel.tsx", "src/components/gauge.tsx", "src/widgets/knob.tsx"],
    unresolvedImports: [{ file: "src/components/panel.tsx", import: "./nowhere" }],
    undeclaredPackages: [{ name: "forgotten" }],
    versionConflicts: [{ needs: "lib@^2", has: "^1.0.0", command: "npx expo install lib@^2" }],
  });
  expect(app.read("src/components/panel.tsx")).toBe(
    panel
      .replace("registry/native/lib", "lib")
      .replace("registry/blocks", "components")
      .replace("registry/native", "widgets"),
  );
  expect(app.json("eoria.json")).toMatchObject({ registry: registry.url, components: UI });
  const { checks } = await call("run_doctor");
  expect(checks.filter(({ status }) => status !== "pass")).toMatchObject([
    { id: "installed-files", message: expect.stringContaining("./nowhere") },
    { id: "npm-dependencies", message: expect.stringMatching(/lib@\^2.*forgotten/) },
  ]);
});

test("init sets up only what the registry needs, and works with a workspace package", async () => {
  const peg = shadcnItem("peg", [
    ["ui/peg.tsx", 'import "@/registry/x/lib/fit"'],
    ["lib/fit.ts", "export {}", { type: "registry:lib" }],
  ]);
  const [shadcn, eoria] = [await registryOf([peg], "registry.json"), await registryOf()];
  const repo = folder({
    "packages/ui/package.json": { name: "@shop/ui", exports: { "./*": "./src/*.tsx" } },
    "app/package.json": { dependencies: { expo: "54", nativewind: "4", "@shop/ui": "*" } },
    "app/tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "app/components.json": {
      aliases: { components: "@/components", ui: "@shop/ui/components", utils: "@shop/ui/lib/utils" },
    },
    "app/src/app/_layout.tsx": "",
  });
  mkdirSync(join(repo.root, "node_modules/@shop"), { recursive: true });
  symlinkSync(join(repo.root, "packages/ui"), join(repo.root, "node_modules/@shop/ui"), "junction");
  const run = async (...args) => (await cli(join(repo.root, "app"), ...args, "--no-install")).stdout;
  expect(await run("init", "--registry", shadcn.url)).toMatch(/^✓ Wrote eoria.json\n› Next[^\n]*\n$/);
  expect(await run("add", "peg")).toBe(
    "✓ Wrote ../packages/ui/src/components/peg.tsx\n✓ Wrote ../packages/ui/src/lib/fit.ts\n",
  );
  expect(repo.read("packages/ui/src/components/peg.tsx")).toBe('import "@shop/ui/lib/fit"');
  await run("init", "--yes", "--registry", eoria.url);
  expect([repo.has("app/src/unistyles.ts"), repo.read("app/src/app/_layout.tsx")]).toEqual([
    true,
    "import '@/unistyles'\n",
  ]);
});

test("view gives a usage example, as this project would write it", async () => {
  const demo = shadcnItem("dial-demo", [["registry/example/dial-demo.tsx", 'import "@/registry/kit/dial"']], {
    type: "registry:example",
  });
  const { call } = await served(
    shadcnApp(),
    [shadcnItem("dial", [["registry/kit/dial.tsx", ""]]), demo],
    "registry.json",
  );
  expect((await call("view_component", { name: "dial" })).examples).toMatchObject([
    { name: "dial-demo", code: 'import "@/components/ui/dial"' },
  ]);
});

test("a redirect within the site is followed, with the address's login", async () => {
  const registry = await registryOf();
  registry.intercept = ({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa("me:p w")}`) return response.writeHead(401).end();
    return url.startsWith("/old/") && response.writeHead(301, { location: url.replace("old", "r") }).end();
  };
  const url = registry.url.replace("//", "//me:p%20w@").replace(/r$/, "old");
  expect((await cli(folder().root, "list", "--registry", url)).stdout).toContain("5 listed");
});

test("an item that 0.1.0 read in the wrong format is mended where it lies, and keeps its edit", async () => {
  const content = 'import "@/registry/native/lib/utils"\n\nexport const a = 1\n';
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const app = shadcnApp({
    "eoria.json": { installed: { form: { [`${UI}/form.tsx`]: hash } } },
    [`.eoria/base/${hash}`]: content,
    [`${UI}/form.tsx`]: content.replace("1", "2"),
  });
  const { call } = await served(app, [
    shadcnItem("form", [["blocks/form.tsx", content, { type: "registry:component" }]]),
  ]);
  expect((await call("update_components")).files).toEqual([
    { item: "form", target: `${UI}/form.tsx`, action: "merged" },
  ]);
  expect(app.read(`${UI}/form.tsx`)).toBe('import "@/lib/utils"\n\nexport const a = 2\n');
});
