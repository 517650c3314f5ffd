import { symlinkSync } from "node:fs";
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
  "app/page.html": `<p>Hi<script type="module">
    for (const path of ["/own-link.txt", "/note.txt", "/link.txt", "/up/note.txt", "/link", "/link/", "/%6cink.txt?a"])
      console.error(await (await fetch(path)).text());</script>`,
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

test.runIf(canLink)("over HTTP nothing outside the project is served or read", async () => {
  const verified = await mcp.call("verify_surface", { path: "page.html" });
  expect(verified.json.consoleErrors.filter(Boolean)).toEqual(["own"]);
  const audited = await mcp.call("audit_structure");
  expect(audited.json.findings).toContainEqual(expect.objectContaining({ file: "link.html", rule: "UNREADABLE-FILE" }));
  const oriented = await mcp.call("orient_app", { path: "page.html" });
  expect(oriented.json.root).toBe(app);
  expect(verified.text + audited.text + oriented.text).not.toMatch(/OUTSIDE|chat-shell/);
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
