import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, runBin, startPostgres } from "@core/tooling/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { NOTES } from "./recall/notes.ts";
import { QUESTIONS } from "./recall/questions.ts";
import { capsule, fileOf, id, project, write } from "./support.ts";
import { mlang, open, repository, rule } from "./team.ts";

const policy = (name, more = "") => rule(`id: ${name}\nversion: 1.0.0\nscope: repo\nrole: pr\n${more}`);

test("each tool's rule files apply as that tool says", async () => {
  const cwd = project({
    "AGENTS.md": "# Top",
    "api/CLAUDE.md": "Only the API.",
    "api/.cursor/rules/go.mdc": rule("globs: *.go"),
    "api/db/a.sql": "",
    ".cursor/rules/ts.mdc": `\ufeff${rule("description: Types: strict\nglobs: **/*.{ts,tsx}, !*.gen.ts\nalwaysApply: false").replaceAll("\n", "\r\n")}`,
    ".cursor/rules/asked.mdc": rule("description: Writing release notes\nglobs:"),
    ".cursor/rules/old.mdc": rule("alwaysApply: true\nstatus: deprecated"),
    ".github/instructions/py.instructions.md": rule("applyTo: '*.py, lib/**/*.rb'"),
    ".claude/rules/db/sql.md": rule("paths:\n  - **/*.sql\n  - app/[id]/page.js"),
    ".gitignore": "vendor/",
    "vendor/AGENTS.md": "Not ours.",
  });
  symlinkSync("AGENTS.md", join(cwd, "CLAUDE.md"));
  const { call, rulesFor } = await open(cwd);
  const beside = async (path) => (await rulesFor(path)).filter((file) => file !== "AGENTS.md");
  expect(await rulesFor("vendor/a.go")).toEqual(["AGENTS.md"]);
  expect(await beside("api/x/a.go")).toEqual(["api/.cursor/rules/go.mdc", "api/CLAUDE.md"]);
  expect([await beside("src/a.tsx"), await beside("src/a.gen.ts")]).toEqual([[".cursor/rules/ts.mdc"], []]);
  expect([await beside("a.py"), await beside("src/a.py")]).toEqual([[".github/instructions/py.instructions.md"], []]);
  expect(await beside("app/[id]/page.js")).toEqual([".claude/rules/db/sql.md"]);
  expect(await beside("api")).toEqual([".claude/rules/db/sql.md", "api/.cursor/rules/go.mdc", "api/CLAUDE.md"]);
  expect(await beside("lib")).toEqual([".github/instructions/py.instructions.md"]);
  const { rules_on_request } = await call("memory_brief", { task: "write the release notes" });
  expect((await call("policy_get", { id: rules_on_request[0] })).file).toBe(".cursor/rules/asked.mdc");

  write(cwd, { "new/deep/AGENTS.md": "Fresh.", ".cursor/rules/ts.mdc": rule("globs: *.vue") });
  await expect.poll(() => beside("new/deep/a.ts")).toEqual(["new/deep/AGENTS.md"]);
});

test("check, doctor and the brief name what is not served and what has moved", async () => {
  const cited = capsule("a", {
    context: { title: "Pump" },
    evidence: ["src/old.ts:12", "src/lost.ts"].map((ref) => ({ type: "file", ref })),
  });
  const { cwd, git } = repository({
    "policies/a.md": policy("a.one", "globs: src/**, !*.gen.ts"),
    "policies/b.md": policy("a.one"),
    "policies/web/c.md": policy("a.two", "globs: *.css"),
    "policies/plain.md": "No front matter.",
    ".mlang/policies/d.md": policy("a.three", "globs: *.css"),
    ".github/instructions/misnamed.md": "Text.",
    "src/old.ts": "export const pump = 1;",
    [fileOf("a")]: cited,
    [fileOf("copy")]: cited,
  });
  symlinkSync(join(project({ "secret.md": "outside" }), "secret.md"), join(cwd, "AGENTS.md"));
  git("mv", "src/old.ts", "src/new.ts");
  const { call, rulesFor } = await open(cwd);
  expect([await rulesFor("src/x/a.css"), await rulesFor("src/x/a.gen.ts")]).toEqual([
    ["a.one", "a.three", "a.two"],
    [],
  ]);
  const [check, doctor] = await Promise.all([mlang(cwd, "check"), runBin(["doctor"], { cwd })]);
  for (const { code, stdout } of [check, doctor]) {
    expect(code).toBe(1);
    for (const line of [
      /b\.md.*also that of/,
      /plain\.md.*no front matter/,
      /misnamed.*\.instructions\.md/,
      /AGENTS\.md.*link/,
      /copy\.json.*duplicate id/,
      /old\.ts, which moved to src\/new\.ts/,
      /lost\.ts, which is gone/,
    ])
      expect(stdout).toMatch(line);
  }
  expect(await call("memory_brief", { task: "pump" })).toMatchObject({
    notes: [{ missing_files: ["src/old.ts", "src/lost.ts"] }],
    warnings: expect.arrayContaining([expect.stringContaining("duplicate id")]),
  });
});

test("rule files are not served where signatures are required", async () => {
  const { call } = await open(
    project({ "AGENTS.md": "Hi.", ".mlang/config.yaml": "signing:\n  require_signatures: true" }),
  );
  expect(await call("policy_for_files", { paths: ["a"] })).toMatchObject({
    policies: [],
    warnings: [expect.stringContaining("signature")],
  });
});

test("a brief keeps to 6,000 characters, and takes the part of a long rule that the task needs", async () => {
  const filler = Array.from({ length: 300 }, (_, n) => `- Item "${n}" says little.`).join("\n");
  const files = { "AGENTS.md": `# Rules\n${filler}\n## Queues\n- Acknowledge a message last.\n## More\n${filler}` };
  for (let n = 0; n < 60; n++) {
    files[`.cursor/rules/r${n}.mdc`] = rule("globs: **/*", filler.slice(0, n * 40 + 9));
    files[fileOf(`n${n}`)] = capsule(`n${n}`, {
      context: { title: `Note ${n} ${"long ".repeat(30)}`, text: `queues ${filler}` },
    });
  }
  const { mcp } = await open(project(files));
  const { text, json } = await mcp.call("memory_brief", { task: "drain the queues", paths: ["a.ts"] });
  expect(text.length).toBeLessThanOrEqual(6000);
  const { rules, more_rules, notes, other_titles, left_out } = json.data;
  expect(rules[0]).toMatchObject({
    file: "AGENTS.md",
    excerpt: true,
    text: expect.stringContaining("## Queues\n- Acknowledge"),
  });
  expect([
    rules.length + more_rules.length + left_out.rules,
    notes.length + other_titles.length + left_out.titles,
  ]).toEqual([61, 60]);
});

describe.each(["file", ...(hasPostgres() ? ["postgres"] : [])])("%s back end", (backend) => {
  test("notes and decision records are found in other words", async () => {
    const postgres = backend === "postgres" ? await startPostgres() : undefined;
    onTestFinished(() => postgres?.stop());
    const { cwd, git } = repository({
      "docs/adr/0001-kafka.md":
        "# 1. Use Kafka\n\n## Status\n\nAccepted\n\nSuperseded by 2\n\n## Decision\n\nEvents go through a broker.",
      "docs/decisions/nats.md": rule("status: Accepted", "# Use NATS\nThe broker is lighter."),
      "docs/adr/template.md": "# Title\nbroker",
    });
    const { call } = await open(cwd, { env: { MCP_KIT_DATABASE_URL: postgres?.url } });
    const statuses = async (filters) =>
      (await call("memory_search", { query: "broker", filters })).hits
        .map(({ file, status }) => `${file} ${status}`)
        .sort();
    expect(await statuses()).toEqual(["docs/adr/0001-kafka.md superseded", "docs/decisions/nats.md accepted"]);
    expect(await statuses({ status: "accepted" })).toEqual(["docs/decisions/nats.md accepted"]);
    expect((await call("memory_get", { id: "docs/decisions/nats.md" })).capsule.context.text).toContain("lighter");

    const saved = [];
    for (const note of NOTES) saved.push(await call("memory_save", note));
    expect(saved.filter((each) => each.near_duplicates)).toEqual([]);
    expect(saved[0].capsule.metadata).toEqual({ author: "Test", commit: git("rev-parse", "--short=12", "HEAD") });
    const firsts = async () => {
      let count = 0;
      for (const [n, { query, related }] of QUESTIONS.entries())
        if ((await call("memory_search", { query, related })).hits[0]?.id === saved[n].capsule.id) count++;
      return count;
    };
    expect(await firsts()).toBeGreaterThanOrEqual(23);

    const { notes, other_titles, left_out } = await call("memory_brief", {
      task: "refund an order",
      related: ["cents", "currency"],
    });
    expect([notes[0].title, notes.length + other_titles.length, left_out]).toEqual([
      NOTES[1].title,
      NOTES.length + 2,
      undefined,
    ]);
    expect(await call("memory_search", { query: "which font suits a wedding invitation?" })).toMatchObject({
      hits: [{ weak: true }],
      hint: expect.any(String),
    });
    expect((await call("memory_search", { query: "keyset paging" })).hits[0].weak).toBeUndefined();

    expect((await call("memory_save", NOTES[0])).capsule.id).toBe(saved[0].capsule.id);
    const again = await call("memory_save", { title: "Only pnpm", text: "Nothing else.", keywords: ["zeppelin"] });
    expect(again.near_duplicates).toEqual([{ id: saved[0].capsule.id, title: "pnpm only" }]);
    await call("memory_save", {
      capsule: { id: id("z"), context: { text: "zeppelin" }, metadata: { owners: ["Barn"] } },
    });
    const filtered = (query, filters) => call("memory_search", { query, filters });
    expect([
      await filtered("zeppelin", {}),
      await filtered("zeppelin", { owners: "barn" }),
      await filtered("", { owners: "barn" }),
      await filtered("zeppelin", { ownr: "barn" }),
    ]).toMatchObject([
      { total: 2 },
      { total: 1, hits: [{ id: id("z") }] },
      { total: 1 },
      { total: 0, warnings: [expect.stringContaining("ownr")] },
    ]);
  });
});

test("after init, git merges compatible edits, and marks only a real clash", async () => {
  const version = (more) => ({
    [fileOf("a")]: capsule("a", { context: { title: "Pump" }, evidence: ["one"], ...more }),
  });
  const { cwd, git, commit } = repository(version());
  expect((await mlang(cwd, "init")).code).toBe(0);
  commit();
  const branch = (name, more) => [git("checkout", "-b", name, "main"), commit(version({ version: 2, ...more }))];
  branch("left", { evidence: ["one", "two"], metadata: { owner: "x" }, updated_at: "2025-02-01T00:00:00Z" });
  branch("clash", { metadata: { owner: "y", size: 1 } });
  branch("right", { evidence: ["three"], metadata: { status: "done" }, updated_at: "2025-01-20T00:00:00Z" });
  git("merge", "left", "-m", "merge");
  expect(JSON.parse(readFileSync(join(cwd, fileOf("a")), "utf8"))).toMatchObject({
    version: 3,
    evidence: ["three", "two"],
    metadata: { owner: "x", status: "done" },
    updated_at: "2025-02-01T00:00:00Z",
  });
  expect(git("diff", "main", "left")).toContain("+  - two");
  expect(spawnSync("git", ["merge", "clash"], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, fileOf("a")), "utf8")).toMatch(
    /<{7} ours\n.*"x",\n={7}\n.*"y",\n>{7} theirs\n.*"size"/,
  );
  expect((await (await open(cwd)).call("memory_get", { id: id("a") })).code).toBe("MERGE_CONFLICT");
});

test.skipIf(process.platform === "win32").each([
  ["be made", 1],
  ["grow", 400],
])("search answers, with a warning, when its index cannot %s", (_, blocks) => {
  const text = (n) => `apple ${Array.from({ length: 1000 }, (_, at) => `w${n}x${at}`).join(" ")}`;
  const notes = Array.from({ length: 40 }, (_, n) => [
    fileOf(`n${n}`),
    capsule(`n${n}`, { context: { text: text(n) } }),
  ]);
  const cwd = project(Object.fromEntries(notes));
  const bin = new URL("../dist/bin.js", import.meta.url).pathname;
  // A limit on the size of files fails a write as a full disk does.
  const line = `trap "" XFSZ; ulimit -f ${blocks}; exec "$0" "$1" call memory_search --query apple --limit 1`;
  const stdout = execFileSync("sh", ["-c", line, process.execPath, bin], { cwd, encoding: "utf8" });
  expect(JSON.parse(stdout).data).toMatchObject({ total: 40, warnings: [expect.stringContaining("kept in memory")] });
});

test("the walk-through works as it is written", async () => {
  const page = readFileSync(new URL("../../../../docs/team-memory.md", import.meta.url), "utf8");
  const { cwd } = repository({
    "AGENTS.md": "# Rules\n\nRun the tests before you push.\n",
    "src/pay.ts": "export {};\n",
  });
  const bins = project();
  for (const [name, file] of [
    ["mlang", "mlang.js"],
    ["mdp-mcp", "bin.js"],
  ])
    symlinkSync(new URL(`../dist/${file}`, import.meta.url).pathname, join(bins, name));
  const env = { ...process.env, PATH: `${bins}:${process.env.PATH}`, MCP_KIT_DATA_DIR: project() };
  const steps = [...page.matchAll(/```sh\n([^`]*)```\s*(?:```text\n([^`]*)```)?/g)];
  expect(steps.length).toBeGreaterThan(3);
  for (const [, commands, shown = ""] of steps) {
    const { stdout, stderr } = spawnSync("sh", ["-ec", commands], { cwd, env, encoding: "utf8" });
    expect(stderr).toBe("");
    const printed = stdout.replace(/\s/g, "");
    for (const piece of shown.split(/…|\n/)) expect(printed).toContain(piece.replace(/\s/g, ""));
  }
});
