import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runBin } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { capsule, fileOf, project, write } from "./support.ts";
import { mlang, open, repository } from "./team.ts";

const lines = (word, count = 20) => Array.from({ length: count }, (_, n) => `${word} ${n}\n`).join("");

async function memoryIn(cwd) {
  const { call } = await open(cwd);
  return { call, save: async (title, text, more) => (await call("memory_save", { title, text, ...more })).capsule.id };
}

test("notes whose digests start alike are both kept", async () => {
  const { call, save } = await memoryIn(project());
  const ids = [
    await save("Миграция растёт", "Подробности в задаче 1994."),
    await save("Релиз зависает", "Подробности в задаче 2566."),
  ];
  expect(ids[0].slice(0, -6)).toBe(ids[1].slice(0, -6));
  expect((await call("memory_list", {})).total).toBe(2);
});

test("a team can go back to a decision, and rival corrections are named until one note settles them", async () => {
  const cwd = project();
  const { call, save } = await memoryIn(cwd);
  const friday = await save("Deploy day", "On Friday.");
  const monday = await save("Deploy moved", "On Monday.", { supersedes: [friday] });
  expect((await call("memory_save", { title: "Deploy day", text: "On Friday." })).warnings[0]).toContain(monday);
  const back = await save("Deploy day", "On Friday.", { supersedes: [monday] });
  expect(await save("Deploy day", "On Friday.", { supersedes: [monday] })).toBe(back);
  const rival = await save("Deploy later", "On Sunday.", { supersedes: [friday] });
  const { notes, warnings } = await call("memory_brief", { task: "deploy" });
  expect(notes.find(({ id }) => id === back)).toMatchObject({ rivals: [rival] });
  expect(warnings).toEqual([expect.stringContaining("rival corrections")]);
  expect(await mlang(cwd, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining(rival) });
  await save("Deploy settled", "Any day.", { supersedes: [back, rival] });
  expect((await mlang(cwd, "check")).code).toBe(0);
});

test("a note is stale once its files have changed much, but not for the work that it came with", async () => {
  const { cwd, commit } = repository({ "tax.ts": lines("tax"), "pay.ts": lines("pay") });
  const { call, save } = await memoryIn(cwd);
  write(cwd, { "pay.ts": lines("rewritten") });
  const ids = [
    await save("Tax", "Round it.", { paths: ["tax.ts"] }),
    await save("Pay", "Retry it.", { paths: ["pay.ts"] }),
  ];
  const stale = () => Promise.all(ids.map(async (id) => (await call("memory_get", { id })).stale));
  commit({ "tax.ts": lines("tax").replace("tax 3", "fixed").replaceAll("\n", "  \n") });
  expect(await stale()).toEqual([undefined, undefined]);
  commit({ "tax.ts": lines("vat"), "pay.ts": lines("again") });
  expect(await stale()).toEqual([expect.stringContaining("tax.ts (100%"), expect.stringContaining("pay.ts")]);
  expect((await call("memory_brief", { task: "tax" })).notes[0].stale).toContain("tax.ts");
  expect(await mlang(cwd, "check")).toMatchObject({ code: 0, stdout: expect.stringContaining("may be stale") });
  await save("Tax", "Round it.", { paths: ["tax.ts"] });
  expect((await stale())[0]).toBeUndefined();
});

test("a note on a task's folder comes with its text, though it shares no word with the task", async () => {
  const { call, save } = await memoryIn(project({ "src/billing/tax/vat.ts": "" }));
  await save("Cents", "Never floats.", { paths: ["src/billing/"] });
  await save("Logs", "One line each.", { paths: ["src/**"] });
  await save("Elsewhere", "Unrelated.", { paths: ["src/web/a.ts"] });
  await save("Rates", "From the table.", { paths: ["src/billing/tax/vat.ts"] });
  await save("Add a field", "Migrate first.");
  const passages = async (path) =>
    (await call("memory_brief", { task: "add a field", paths: [path] })).notes.map(({ passage }) => passage);
  expect(await passages("src/billing/new.ts")).toEqual(["Migrate first.", "Never floats.", "One line each."]);
  expect(await passages("src/billing")).toContain("From the table.");
});

test("a file outside a sparse checkout, or in an absent submodule, is not gone", async () => {
  const { cwd, git, commit } = repository({ "web/a.ts": "", "billing/tax.ts": "" });
  const { save } = await memoryIn(cwd);
  await save("Tax", "Round it.", { paths: ["billing/tax.ts", "billing", "web/lib/x.ts", "billing/lost.ts"] });
  commit();
  mkdirSync(join(cwd, "web/lib"));
  git("update-index", "--add", "--cacheinfo", `160000,${git("rev-parse", "HEAD")},web/lib`);
  git("sparse-checkout", "set", "web", ".mlang");
  expect((await mlang(cwd, "check")).stdout.match(/FAIL.*/g)).toEqual([expect.stringContaining("billing/lost.ts")]);
});

test("the same note, saved on two branches by two people, merges", async () => {
  const { cwd, git, commit } = repository({ "a.ts": "" });
  await mlang(cwd, "init");
  commit();
  const { call, save } = await memoryIn(cwd);
  let id;
  for (const name of ["first", "second"]) {
    git("checkout", "-b", name, "main");
    git("config", "user.name", name);
    commit({ [name]: "" });
    id = await save("Pump", "Prime it.", { keywords: [name] });
    commit();
  }
  git("merge", "first", "-m", "merge");
  expect((await call("memory_get", { id })).capsule).toMatchObject({
    context: { keywords: ["second", "first"] },
    metadata: { author: "first" },
  });
});

test("once the install has moved, git's own merge and plain text take over, and doctor says why", async () => {
  const version = (owner) => ({ [fileOf("a")]: capsule("a", { metadata: { owner } }) });
  const { cwd, git, commit } = repository(version("base"));
  await mlang(cwd, "init");
  commit();
  for (const key of ["merge.mlang.driver", "diff.mlang.textconv"])
    git("config", key, git("config", key).replaceAll("mlang.js", "moved.js"));
  for (const name of ["left", "right"]) [git("checkout", "-b", name, "main"), commit(version(name))];
  expect(spawnSync("git", ["merge", "left"], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, fileOf("a")), "utf8")).toMatch(/<{7} ours\n.*"right"\n={7}\n.*"left"\n>{7}/);
  expect(git("log", "-p", "left")).toContain('+    "owner": "left"');
  expect(await runBin(["doctor"], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/moved\.js.*mlang init/),
  });
});
