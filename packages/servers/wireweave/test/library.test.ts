import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "@core/browser";
import { hasPostgres, runBin, start, startPostgres, tempDir } from "@core/tooling/testing";
import { expect, onTestFinished, test } from "vitest";

const code = (text) => `page "A" { button "${text}" navigate="B" } page "B" { text "Arrived" }`;
async function connect(env) {
  const mcp = await start({ env });
  onTestFinished(() => mcp.close());
  return { pid: mcp.pid, call: async (name, args) => (await mcp.call(`wireweave_cloud_${name}`, args)).json };
}

test.each(["local", ...(hasPostgres() ? ["postgres"] : [])])(
  "%s: what two processes acknowledged survives killing both",
  async (kind) => {
    const postgres = kind === "postgres" ? await startPostgres() : undefined;
    onTestFinished(() => postgres?.stop());
    const env = { MCP_KIT_DATA_DIR: tempDir(), MCP_KIT_DATABASE_URL: postgres?.url };
    const writers = await Promise.all([connect(env), connect(env)]);
    const saved = await writers[0].call("save_wireframe", { name: "Flow", code: code("First") });
    expect(saved.storage).toMatchObject({ kind, note: expect.stringContaining("not in the cloud") });
    const wireframeId = saved.wireframe.id;
    const updates = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        writers[index % 2].call("update_wireframe", { id: wireframeId, code: code(index) }),
      ),
    );
    for (const { pid } of writers) process.kill(pid, "SIGKILL");

    const { call } = await connect(env);
    const { versions } = await call("get_versions", { wireframeId });
    expect(versions.map(({ version }) => version)).toEqual(Array.from({ length: 21 }, (_, index) => 21 - index));
    for (const [index, { wireframe }] of updates.entries())
      expect(versions[21 - wireframe.version].code).toBe(code(index));
    expect((await call("diff_versions", { wireframeId, versionA: 1, versionB: 21 })).changes.at(-1)).toMatchObject({
      type: "changed",
      nodeType: "Button",
    });
    expect((await call("restore_version", { wireframeId, version: 1 })).wireframe.version).toBe(22);
    expect(await call("update_wireframe", { id: wireframeId, name: "Late", expectedVersion: 21 })).toMatchObject({
      currentVersion: 22,
    });

    const { share } = await call("create_share_link", { wireframeId });
    expect(share.access).toContain("Not online");
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(share.url);
    expect(await page.getByText("Arrived").isVisible()).toBe(false);
    await page.getByText("First").click();
    expect(await page.getByText("Arrived").isVisible()).toBe(true);
  },
);

test("a list past the budget is paged to its end", async () => {
  const { call } = await connect({ MCP_KIT_MAX_RESULT_CHARS: "3000" });
  for (let index = 0; index < 15; index++) await call("save_wireframe", { name: `W${index}`, code: "page {}" });
  const pages = [];
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).nextOffset)
    pages.push(await call("list_wireframes", { offset }));
  expect(pages.length).toBeGreaterThan(1);
  expect(new Set(pages.flatMap(({ wireframes }) => wireframes.map(({ name }) => name))).size).toBe(15);
});

test("export and import move a library between machines", async () => {
  const [from, to, folder] = [{ MCP_KIT_DATA_DIR: tempDir() }, { MCP_KIT_DATA_DIR: tempDir() }, join(tempDir(), "out")];
  const { wireframe } = await (await connect(from)).call("save_wireframe", {
    name: "Flow",
    code: code("Go"),
    tags: ["app"],
  });
  expect((await runBin(["export", folder], { env: from })).code).toBe(0);
  expect((await runBin(["import", folder], { env: to })).code).toBe(0);
  expect((await (await connect(to)).call("get_wireframe", { id: wireframe.id })).wireframe).toEqual(wireframe);
  expect((await runBin(["import"])).code).toBe(2);
});

test("library.db alone holds every wireframe after a clean exit", async () => {
  const [mcp, backup] = [await start(), tempDir()];
  for (let n = 0; n < 20; n++) await mcp.call("wireweave_cloud_save_wireframe", { name: `Flow ${n}`, code: code(n) });
  await mcp.close();
  mkdirSync(join(backup, "wireweave"));
  copyFileSync(join(mcp.dataDir, "wireweave/library.db"), join(backup, "wireweave/library.db"));
  const { call } = await connect({ MCP_KIT_DATA_DIR: backup });
  expect((await call("list_wireframes", {})).wireframes).toHaveLength(20);
});
