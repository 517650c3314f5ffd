import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { start } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { capsule, card, fileOf, id, project } from "./support.ts";

const FILES = {
  [fileOf("linked")]: capsule("linked", { context: { title: "Private capsule" } }),
  ".mlang/packs/stable/web.linked.json": card("web.linked", { description: "Private card" }),
  "AGENTS.md": "# Private rule\n\nUse the private words.",
  "docs/adr/0001-private.md": "# Private record\n\nStatus: accepted\n\nWe chose the private way.",
};

test("over HTTP no capsule, card, rule or record is read through a link that leaves the project", async () => {
  const outside = project(FILES);
  const cwd = project({ [fileOf("own")]: capsule("own", { context: { title: "Own capsule" } }) });
  for (const file of Object.keys(FILES)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    symlinkSync(join(outside, file), join(cwd, file));
  }
  async function answers(http) {
    const mcp = await start({ cwd, http });
    const texts = [];
    for (const [name, args] of [
      ["memory_get", { id: id("linked") }],
      ["memory_list", {}],
      ["memory_search", { query: "private" }],
      ["policy_get", { id: "web.linked" }],
      ["policy_for_files", { paths: ["src/app.ts"] }],
      ["memory_brief", { task: "private" }],
      ...(http ? [["memory_save", { capsule: capsule("linked"), overwrite: true }]] : []),
    ])
      texts.push((await mcp.call(name, args)).text);
    await mcp.close();
    return texts.join("\n");
  }
  // This also leaves an index that knows the linked capsule.
  expect(await answers(false)).toMatch(/Private capsule[\s\S]*Private card/);
  const remote = await answers(true);
  expect(remote).toContain("Own capsule");
  expect(remote).not.toMatch(/Private (capsule|card|rule|record)/);
  expect(readdirSync(dirname(join(cwd, fileOf("own"))))).toEqual(["linked.json", "own.json"]);
});
