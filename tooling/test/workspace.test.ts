import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importFault, moduleGraphFaults } from "../src/module-graph.ts";
import { shell } from "../src/pack.ts";
import { releasedFile, surfaceOf } from "../src/release/surface.ts";
import { bundlersOf } from "../src/release/version.ts";
import { tempDir } from "../src/testing/index.ts";
import { packagesIn, publishedFolders, ROOT, readManifest, serverFolders } from "../src/workspace.ts";

const generated = (folder, file) => JSON.parse(readFileSync(join(folder, file), "utf8"));

test("imports go one way", () => {
  expect(moduleGraphFaults()).toEqual([]);
});

test.each([
  ["packages/servers/mdp/src/a.ts", "@core/fuaran-mcp"],
  ["packages/servers/mdp/src/a.ts", "../../fuaran/src/server.ts"],
  ["packages/servers/mdp/src/a.ts", "@modelcontextprotocol/sdk/types.js"],
  ["packages/engines/mdp/src/a.ts", "@core/mcp-kit/init"],
  ["packages/platform/sql/src/a.ts", "@core/mdp"],
  ["tooling/src/a.ts", "../../apps/launcher/src/run.js"],
])("%s may not import %s", (file, specifier) => {
  expect(importFault(join(ROOT, file), specifier)).toBeDefined();
});

test("all servers together list at most 128 tools, each name once", () => {
  const names = serverFolders().flatMap((folder) => generated(folder, "tools.snapshot.json").map((tool) => tool.name));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(names.length).toBeLessThanOrEqual(128);
});

test("each server.json keeps the registry's rules", () => {
  for (const folder of serverFolders()) {
    const { name, description } = generated(folder, "server.json");
    expect(name).toMatch(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/);
    expect(name).toBe(readManifest(folder).mcpName);
    expect(description.length, description).toBeLessThanOrEqual(100);
  }
});

test("a change to the kit or an engine reaches every package that bundles it", () => {
  expect(bundlersOf("@core/mcp-kit")).toEqual(
    expect.arrayContaining(serverFolders().map((folder) => readManifest(folder).name)),
  );
  expect(bundlersOf("@core/mdp")).toEqual(["@core/mdp-mcp"]);
});

test("the apps keep their released bins and paths", async () => {
  for (const folder of packagesIn("apps").filter((each) => existsSync(releasedFile(each)))) {
    const released = readFileSync(releasedFile(folder), "utf8").trim().split("\n");
    expect(await surfaceOf(folder)).toEqual(expect.arrayContaining(released));
  }
});

test("no package allows a Node that lacks util.parseEnv", () => {
  for (const folder of [ROOT, ...publishedFolders()])
    expect(readManifest(folder).engines, folder).toEqual({ node: "^20.12.0 || >=21.7.0" });
});

test("a tarball names the repository that builds it, as npm's provenance demands", () => {
  const destination = tempDir();
  const env = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "team/servers" };
  shell(`pnpm pack --pack-destination "${destination}"`, join(ROOT, "packages/servers/eoria"), env);
  const manifest = shell(`tar -xOf ${readdirSync(destination)[0]} package/package.json`, destination);
  expect(JSON.parse(manifest).repository.url).toBe("git+https://git.example/team/servers.git");
});

test("the lockfile names no registry", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toContain("tarball:");
});

test("the guide shows the example server as it is, in under 30 lines", () => {
  const guide = readFileSync(join(ROOT, "docs/adding-a-server.md"), "utf8");
  const files = ["src/server.ts", "src/bin.ts", "test/tour.ts"].map((file) =>
    readFileSync(join(ROOT, "examples/hello-mcp", file), "utf8"),
  );
  for (const text of files) expect(guide).toContain(text);
  expect(JSON.parse(/```json\n(.*?)```/s.exec(guide)[1])).toEqual(readManifest(join(ROOT, "examples/hello-mcp")));
  expect(files.join("").split("\n").length).toBeLessThan(30);
});
