import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { project, write } from "./support.ts";
import { mlang, open, repository, rule } from "./team.ts";

const card = (name) => rule(`id: ${name}\nversion: 1.0.0\nscope: repo\nrole: pr`, "Private words.");

function link(cwd, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    symlinkSync(target, join(cwd, path));
  }
}

test("Gemini, Windsurf, Devin, Cline and Kiro files apply as their hosts say", async () => {
  const always = {
    "GEMINI.md": "Gemini.",
    ".windsurfrules": "Legacy.",
    ".devin/rules/all.md": rule("trigger: always_on"),
    ".clinerules/all.txt": "Cline.",
    ".kiro/steering/product.md": "Kiro.",
    ".claude/rules/index.md": "Index.",
    ".claude/rules/changelog.md": "Changelog.",
    ".claude/rules/stray.md": rule("globs: *.go"),
  };
  const typed = {
    ".windsurf/rules/ts.md": rule("trigger: glob\nglobs: *.ts"),
    ".cline/rules/ts.md": rule("paths:\n  - src/**"),
    ".kiro/steering/ts.md": rule('inclusion: fileMatch\nfileMatchPattern: ["**/*.ts", "**/*.tsx"]'),
  };
  const never = {
    ".windsurf/rules/asked.md": rule("trigger: model_decision\nglobs: *.ts"),
    ".windsurf/rules/bare.md": "Manual.",
    ".clinerules/off.md": rule("paths: []"),
    ".clinerules/workflows/release.md": "A workflow.",
    ".kiro/steering/asked.md": rule("inclusion: manual"),
  };
  const cwd = project({ ...always, ...typed, ...never });
  const { rulesFor } = await open(cwd);
  expect(await rulesFor("a.py")).toEqual(Object.keys(always).sort());
  expect(await rulesFor("src/a.ts")).toEqual(Object.keys({ ...always, ...typed }).sort());
  expect(await mlang(cwd, "check")).toMatchObject({ code: 0, stdout: expect.stringContaining('not from "globs"') });
});

test("what git ignores is served, and what is skipped is named", async () => {
  const cwd = project({
    ".gitignore": "/AGENTS.md\n.cursor/\n.claude/\nvendor/\n*.local.md",
    ".mlangignore": "GEMINI.md",
    "AGENTS.md": "Generated.",
    "CLAUDE.local.md": "Mine.",
    "GEMINI.md": "Hidden.",
    ".cursor/rules/a.mdc": rule("alwaysApply: true"),
    ".claude/worktrees/x/pay/AGENTS.md": "A copy.",
    "pay/AGENTS.md": "Replaced.",
    "pay/AGENTS.override.md": "The override.",
    "vendor/lib/AGENTS.md": "Not ours.",
    ".github/instructions/review.instructions.md": rule('applyTo: "**"\nexcludeAgent: "cloud-agent"'),
    ".github/instructions/write.instructions.md": rule('applyTo: "**"\nexcludeAgent: ["code-review"]'),
  });
  const { call } = await open(cwd);
  const { rules, skipped } = await call("memory_brief", { task: "pay", paths: ["pay/a.ts", "vendor/lib/a.go"] });
  expect(rules.map(({ file }) => file)).toEqual([
    "pay/AGENTS.override.md",
    "AGENTS.md",
    "CLAUDE.local.md",
    ".cursor/rules/a.mdc",
    ".github/instructions/write.instructions.md",
  ]);
  expect(skipped.map((line) => line.split(":")[0])).toEqual([
    "GEMINI.md",
    "pay/AGENTS.md",
    ".github/instructions/review.instructions.md",
    "vendor/lib/AGENTS.md",
  ]);
  const shared = await open(cwd, { http: true });
  const { policies } = await shared.call("policy_for_files", { paths: ["a"], role: "pr" });
  expect(policies.map(({ file }) => file)).toEqual([
    ".cursor/rules/a.mdc",
    ".github/instructions/review.instructions.md",
    "AGENTS.md",
  ]);
});

test("imports are followed outside code, and a mirrored rule is served once", async () => {
  const cwd = project({
    "AGENTS.md": "# Agents\n\nRun the tests before each push.\n\nKeep each commit small.",
    "CLAUDE.md":
      "\ufeff# Claude\r\n\r\n@AGENTS.md\r\n\r\nSee @docs/money.md. Ask @ada, not `@docs/code.md`.\r\n@docs/lost.md",
    "GEMINI.md": "@./AGENTS.md",
    ".cursorrules":
      "<!-- Generated -->\n# Cursor\nRun the tests before each push.\n\nKeep each commit small.\n\nUse tabs.",
    "docs/money.md": "Whole cents. @../CLAUDE.md @tax.md",
    "docs/tax.md": "Round each line. See @docs/money.md.",
    "docs/code.md": "Unwanted.",
    ".kiro/steering/api.md": "#[[file:api/spec.yaml]]",
    "api/spec.yaml": "openapi: 3",
    ".cursor/rules/api.mdc": rule("globs: api/**", "Validate each input."),
    ".claude/rules/api.md": rule('paths: ["api/**"]', "Validate each input."),
  });
  const { call } = await open(cwd);
  const ask = () => call("memory_brief", { task: "add a field", paths: ["api/a.ts"] });
  const { rules, warnings } = await ask();
  const all = rules.map(({ text }) => text).join("\n");
  for (const words of ["Run the tests", "Whole cents", "Round each line", "Use tabs", "openapi", "Validate each"])
    expect(all.split(words), words).toHaveLength(2);
  expect(all).not.toContain("Unwanted");
  expect(rules[0]).toMatchObject({ file: "AGENTS.md", also_in: ["GEMINI.md"] });
  expect(warnings).toEqual(["CLAUDE.md imports docs/lost.md, which is gone."]);
  expect(await mlang(cwd, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining("imports docs/lost.md") });
  write(cwd, { "docs/tax.md": "Round the total." });
  await expect.poll(async () => JSON.stringify(await ask())).toContain("Round the total");
});

test.each([false, true])("a link or an import is judged by its target (HTTP: %s)", async (http) => {
  const { cwd, git } = repository({ ".gitignore": "secrets/", ".mlangignore": "hidden/\n.mlang/policies/no.md" });
  const outside = project({ "a.md": card("a.outside"), "global-ignore": "own.txt" });
  git("config", "user.note", "Private words");
  git("config", "core.excludesFile", join(outside, "global-ignore"));
  write(cwd, {
    ...Object.fromEntries([".env", "own.txt", "secrets/a.md", "hidden/a.md"].map((file) => [file, "Private words"])),
    "secrets/card.md": card("a.secret"),
    ".mlang/policies/no.md": card("a.hidden"),
    ".mlang/policies/pointed.md": card("a.pointed").replace("Private", "Public"),
    "CLAUDE.md": `@.env @own.txt @secrets/a.md @hidden/a.md @.git/config @${outside}/a.md @through.md`,
  });
  link(cwd, {
    "AGENTS.md": ".env",
    "through.md": "secrets/a.md",
    "docs/adr/0001-a.md": "../../.git/config",
    ".claude/rules": "../secrets",
    policies: outside,
    ".mlang/policies/linked.md": "../../secrets/card.md",
    ".mlang/policies/channels/a.pointed/stable": "../../../../.env",
  });
  const { call } = await open(cwd, { http });
  const replies = [
    await call("memory_brief", { task: "private", paths: ["a.ts"] }),
    await call("policy_search", {}),
    await call("memory_search", { query: "private" }),
    await call("memory_get", { id: "docs/adr/0001-a.md" }),
    ...(await Promise.all(
      ["outside", "secret", "hidden", "pointed"].map((name) => call("policy_get", { id: `a.${name}` })),
    )),
  ];
  expect(JSON.stringify(replies)).not.toContain("Private words");
  const { stdout } = await mlang(cwd, "check");
  for (const line of [
    /AGENTS\.md.*environment file/,
    /0001-a\.md.*git's own/,
    /policies: .*link/,
    /own\.txt.*git ignores/,
    /no\.md.*mlangignore/,
  ])
    expect(stdout).toMatch(line);
});

test("a path in another worktree gets that worktree's rules, and one outside gets a warning", async () => {
  const { cwd, git } = repository({ "AGENTS.md": "Top.", "api/AGENTS.md": "Main's." });
  const side = join(project(), "side");
  git("worktree", "add", side, "-b", "side");
  write(side, { "api/AGENTS.md": "The branch's." });
  const textsFor = async ({ call }, path) => {
    const { rules, warnings = [] } = await call("memory_brief", { task: "route", paths: [path] });
    return [...rules.map(({ text }) => text), ...warnings];
  };
  const [local, shared] = [await open(cwd), await open(cwd, { http: true })];
  expect(await textsFor(local, join(side, "api/a.ts"))).toEqual(["The branch's.", "Top."]);
  expect(await textsFor(shared, join(side, "api/a.ts"))).toEqual([
    "Main's.",
    "Top.",
    expect.stringContaining("another worktree"),
  ]);
  expect(await textsFor(local, "../elsewhere/api/a.ts")).toEqual([
    "Top.",
    expect.stringContaining("outside the project"),
  ]);
});

test("a record or a rule of 300,000 blank lines is read", async () => {
  const blank = `# Pump\n${"\n".repeat(300_000)}end`;
  const { call } = await open(project({ "docs/adr/0001-pump.md": blank, "AGENTS.md": blank }));
  expect(await call("memory_brief", { task: "pump" })).toMatchObject({
    rules: [{ file: "AGENTS.md" }],
    notes: [{ title: "Pump" }],
  });
});
