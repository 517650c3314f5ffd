import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform as astro } from "@astrojs/compiler";
import { start } from "@core/tooling/testing";
import { compileScript, parse } from "@vue/compiler-sfc";
import { transformSync } from "esbuild";
import { compile as svelte } from "svelte/compiler";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { project } from "./project.ts";

let mcp;
beforeAll(async () => {
  mcp = await start();
});
const call = async (name, args) => (await mcp.call(name, args)).json;
const scaffold = async (args) => call("scaffold_app", { name: "Harbour Desk", outDir: await project(), ...args });

async function expectToPass(folder, page = folder, selectors = ["body"]) {
  expect((await call("audit_structure", { path: folder })).findings).toEqual([]);
  const { json, pictures } = await mcp.call("verify_surface", { path: page, selectors });
  expect(json).toMatchObject({
    consoleErrors: [],
    pageErrors: [],
    failedRequests: [],
    undefinedElements: [],
    ok: true,
  });
  expect(pictures).toHaveLength(1);
}

test.each(["none", "admin", "chat", "editor", "simple"])(
  "the %s shell passes the audit and the gate",
  async (shell) => {
    const { root } = await scaffold({ shell });
    await expectToPass(root, root, [shell === "none" ? "card-ui" : `${shell}-shell`]);
    expect(await call("orient_app", { path: root })).toMatchObject({
      mode: "spa",
      shape: "single-surface",
      shell,
      questions: [],
    });
  },
);

// biome-ignore lint/suspicious/noTemplateCurlyInString: the name imitates code.
test.each(['3 Cafés "d\'été" </title><x-y>`${z}`\\', "../日本語", "Admin Shell"])(
  "the name %s gives working code",
  async (name) => {
    const outDir = await project();
    const { root } = await scaffold({ name, outDir });
    expect(readdirSync(outDir).map((entry) => join(outDir, entry))).toEqual([root]);
    await expectToPass(root, root, ["h1"]);
  },
);

test.each([
  ["a script error", (script) => appendFileSync(script, "\nconst = ;"), "SYNTAX-ERROR", "pageErrors"],
  ["a missing file", (script) => rmSync(script.replace(/js$/, "css")), "MISSING-FILE", "failedRequests"],
  [
    "a misspelt tag",
    (script) => writeFileSync(script, readFileSync(script, "utf8").replaceAll("field-ui", "feild-ui")),
    "UNKNOWN-TAG",
    "undefinedElements",
  ],
])("%s fails the audit and the gate", async (_, plant, rule, list) => {
  const { root } = await scaffold({});
  plant(join(root, "app/harbour-desk/src/components/harbour-desk/harbour-desk.js"));
  expect(await call("audit_structure", { path: root })).toMatchObject({ ok: false, findings: [{ rule }] });
  expect(await call("verify_surface", { path: root })).toMatchObject({ ok: false, [list]: [expect.any(String)] });
});

test("npm start serves the app, and no hidden file", async () => {
  const { root } = await scaffold({});
  writeFileSync(join(root, ".env"), "secret");
  const server = spawn(process.execPath, ["serve.mjs"], { cwd: root, env: { PORT: "0" } });
  onTestFinished(() => void server.kill());
  const url = String((await once(server.stdout, "data"))[0]).trim();
  expect(await call("verify_surface", { url, selector: "card-ui" })).toMatchObject({
    ok: true,
    boxes: [{ selector: "card-ui" }],
  });
  expect((await fetch(`${url}.env`)).status).toBe(404);
});

test("a page and a component work together in an empty folder", async () => {
  const outDir = await project();
  expect((await call("scaffold_page", { name: "About us", out: outDir })).written).toHaveLength(3);
  expect(await call("scaffold_component", { tag: "price", outDir })).toMatchObject({ tag: "price-app" });
  appendFileSync(join(outDir, "about-us.contents.html"), "<price-app></price-app>");
  appendFileSync(join(outDir, "about-us.contents.js"), 'import "./components/price-app/price-app.js";');
  await expectToPass(outDir, join(outDir, "about-us.html"), ["price-app card-ui"]);
});

test.each([
  ["next", (source) => transformSync(source, { loader: "tsx" }).code],
  ["nuxt", (source) => compileScript(parse(source).descriptor, { id: "kit", inlineTemplate: true }).content],
  ["sveltekit", (source) => svelte(source, {}).js.code],
  ["astro", async (source) => (await astro(source)).code],
])("the %s starter compiles and passes the audit", async (framework, compile) => {
  const { root, written, entry } = await scaffold({ mode: "ssr", framework, shell: "admin" });
  expect(entry).toBeNull();
  expect(await compile(readFileSync(join(root, written[1]), "utf8"))).toContain("@adia-ai/web-components");
  expect((await call("audit_structure", { path: root })).findings).toEqual([]);
});

test("overwrites only with force, and never through a link that leaves outDir", async () => {
  const [outDir, outside] = [await project({ "a.html": "mine" }), await project()];
  expect((await call("scaffold_page", { name: "a", outDir, duo: true })).skipped).toEqual(["a.html"]);
  expect(readFileSync(join(outDir, "a.html"), "utf8")).toBe("mine");
  expect((await call("scaffold_page", { name: "a", outDir, force: true })).written).toContain("a.html");
  symlinkSync(outside, join(outDir, "components"), "junction");
  expect((await call("scaffold_component", { name: "a", outDir })).code).toBe("OUTSIDE_OUT_DIR");
  expect(readdirSync(outside)).toEqual([]);
});

test("the gate fails a blank page and stops an endless script", async () => {
  const root = await project({
    "blank.html": "<!doctype html><body style='height:9px'>",
    "loop.html": "<script>for(;;);</script>",
  });
  expect(await call("verify_surface", { path: join(root, "blank.html") })).toMatchObject({ ok: false, visible: false });
  expect((await call("verify_surface", { path: join(root, "loop.html"), timeoutMs: 1500 })).code).toBe("TIMEOUT");
  const without = await start({ env: { MCP_KIT_BROWSER: join(root, "none") } });
  expect((await without.call("verify_surface", { path: join(root, "blank.html") })).text).toContain("Install Chrome");
});
