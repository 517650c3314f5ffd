import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { tempDir } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { folder, runFixture } from "./support.ts";

test("call fills arguments from flags, files and stdin", async () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "title.txt"), "\ufeffFrom a file");
  const words =
    "call echo.back --title @title.txt --note - --cursor @@me --tags a --tags=b --limit 3 --no-dry-run".split(" ");
  const { code, stdout } = await runFixture(words, { cwd, input: "piped" });
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    { title: "From a file", note: "piped", cursor: "@me", tags: ["a", "b"], limit: 3, dryRun: false },
  ]);
});

test.each([
  ["call judge --source good", 0, '"valid":true'],
  ["call judge --source bad", 1, '"valid":false'],
  ["call test_error_handling", 1, "always fails"],
  ["call judge", 2, "source: required"],
  ["call judge --sorce x", 2, "Did you mean --source?"],
  ["call judge --source @absent", 2, "No such file"],
  ["call add_note --text x --read-only", 2, "--read-only"],
  ["--redonly", 2, "Did you mean --read-only?"],
  ["judge", 2, "call judge"],
  ["--toolsets nots", 1, "Did you mean notes?"],
  ["--port eighty", 1, "--port must be a whole number"],
  ["tools --toolsets notes", 0, "add_note  Tests add_note."],
  ["tools echo_back", 0, "--theme <light|purple>"],
  ["doctor", 0, "ok    Browser"],
])("%s exits with %i", async (line, exitCode, said) => {
  const { code, stdout, stderr } = await runFixture(line.split(" "));
  expect(stdout + stderr).toContain(said);
  expect(code).toBe(exitCode);
});

test("doctor says how to mend what fails", async () => {
  const { code, stdout } = await runFixture(["doctor"], { env: { MCP_KIT_BROWSER: join(tempDir(), "none") } });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL {2}Browser: .*apt install chromium/)]);
});

test("--out saves a document, and keeps the last good one when the input is faulty", async () => {
  const cwd = tempDir();
  for (const source of ["good", "bad"])
    await runFixture(["call", "judge", "--source", source, "--out", "out/a.txt"], { cwd });
  expect(readFileSync(join(cwd, "out/a.txt"), "utf8")).toBe("good");
});

test.each([
  ["find_design --query none", 1, "mine"],
  ["find_design --query board", 0, "board"],
  ["find_design --query faulty", 1, "faulty"],
  ["test_error_handling", 1, "mine"],
  ["long_text --lines 0", 1, "mine"],
])("%s with --out exits with %i and leaves %s", async (line, exitCode, left) => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "a.wf"), "mine");
  const { code } = await runFixture(["call", ...line.split(" "), "--out", "a.wf"], { cwd });
  expect([code, readFileSync(join(cwd, "a.wf"), "utf8")]).toEqual([exitCode, left]);
});

test("--out prints losses and warnings, and saves a result whole whatever the budget", async () => {
  const [cwd, env] = [tempDir(), { MCP_KIT_MAX_RESULT_CHARS: "2000" }];
  const { stdout, stderr } = await runFixture("call find_design --query board --out a.wf".split(" "), { cwd });
  expect([stdout, stderr]).toEqual([
    "",
    expect.stringMatching(/^Lost: A chart was dropped. \(line 2\)\nWarning: A guess./),
  ]);
  await runFixture("call long_list --no-paged --out a.json".split(" "), { cwd, env });
  expect(JSON.parse(readFileSync(join(cwd, "a.json"), "utf8")).notes).toHaveLength(5000);
});

test("a file that is not UTF-8 is named", async () => {
  const { stderr } = await runFixture(["call", "judge", "--source", "-"], {
    input: Buffer.from("\ufeffgood", "utf16le"),
  });
  expect(stderr).toContain("not UTF-8");
});

test("the library works from ESM and from CommonJS", async () => {
  for (const library of [
    await import("./fixture/dist/index.js"),
    createRequire(import.meta.url)(join(folder, "dist/index.cjs")),
  ]) {
    const server = library.createFixtureServer({ env: {}, flags: { port: "0" } });
    expect((await server.callTool("judge", { source: "bad" })).structuredContent.valid).toBe(false);
    const { url } = await server.listen();
    expect((await fetch(new URL("/health", url))).status).toBe(200);
    await server.close();
  }
});
