import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { start } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";
import { project } from "./project.ts";

const parent = await project({
  "package.json": '{"dependencies":{"next":"OUTSIDE"}}',
  "note.txt": "OUTSIDE",
  "note.html": "<button>OUTSIDE</button><chat-shell></chat-shell>",
  "app/own.txt": "own",
  "app/deep/open.html": "<div>".repeat(160_000),
  "app/deep/svg.html": "<div><svg></div>".repeat(50_000),
  "app/deep/.hidden/a.html": "<button>",
  "app/deep/.closed.html": `${"<div>".repeat(500)}${"<br><p>a<li>b<img></li></p></p>".repeat(2000)}`,
  "app/noise.html": `<body style="margin:0"><canvas style="display:block"></canvas><script>
    const canvas = Object.assign(document.querySelector("canvas"), { width: innerWidth, height: innerHeight });
    const pen = canvas.getContext("2d"), noise = pen.createImageData(innerWidth, innerHeight);
    noise.data.set(noise.data.map(() => Math.random() * 256)); pen.putImageData(noise, 0, 0)</script>`,
  "app/plain.html": "<p>Hi",
  "app/page.html": `<p>Hi<script type="module">
    for (const path of ["/own-link.txt", "/note.txt", "/link.txt", "/up/note.txt", "/link", "/link/", "/%6cink.txt?a"])
      await (await fetch(path)).text().then((text) => text && console.error(path, text));</script>`,
});
const app = join(parent, "app");
const canLink = process.platform !== "win32";
const links = {
  "link.txt": "../note.txt",
  "link.html": "../note.html",
  up: "..",
  "own-link.txt": "own.txt",
  "loop.js": "loop.js",
};
if (canLink) for (const [name, target] of Object.entries(links)) symlinkSync(target, join(app, name));
const mcp = await start({ http: true, args: ["--project-dir", app] });
afterAll(() => mcp.close());

test.runIf(canLink)("over HTTP nothing outside the project is served", async () => {
  const { json, text } = await mcp.call("verify_surface", { path: "page.html" });
  expect(json.consoleErrors).toEqual(["/own-link.txt own"]);
  expect(text).not.toMatch(/OUTSIDE|chat-shell/);
});

test.runIf(canLink)("over HTTP nothing outside the project is read", async () => {
  const audited = await mcp.call("audit_structure");
  const oriented = await mcp.call("orient_app", { path: "page.html" });
  expect(audited.text + oriented.text).not.toMatch(/OUTSIDE|chat-shell/);
  expect(audited.json.findings).toContainEqual(expect.objectContaining({ file: "link.html", rule: "UNREADABLE-FILE" }));
  expect(oriented.json.root).toBe(app);
});

test("tags that nest past the limit are refused, and a long file below it is read", async () => {
  expect((await mcp.call("audit_structure", { path: "deep" })).json).toMatchObject({
    filesScanned: 3,
    findings: [
      { file: "open.html", why: expect.stringContaining("512 deep") },
      { file: "svg.html", rule: "UNREADABLE-FILE" },
    ],
  });
});

test("a result stays under 1 MB, with a smaller picture if need be, and the saved screenshot stays whole", async () => {
  const widthOf = (png) => png.readUInt32BE(16);
  const { result, json, pictures } = await mcp.call("verify_surface", { path: "noise.html" });
  expect(JSON.stringify(result).length).toBeLessThan(1e6);
  expect(widthOf(pictures[0]) / 1280).toBeCloseTo(json.scale);
  expect(widthOf(readFileSync(json.screenshot))).toBe(2560);
  const plain = await mcp.call("verify_surface", { path: "plain.html" });
  expect([widthOf(plain.pictures[0]), plain.json.scale]).toEqual([2560, undefined]);
});
