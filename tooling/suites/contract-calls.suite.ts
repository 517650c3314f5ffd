import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { answerOf } from "../src/testing/client.ts";
import { start } from "../src/testing/index.ts";
import { isolated } from "../src/testing/process.ts";
import { prepareTour } from "../src/testing/tour.ts";

/** Caches and saved long results may appear on a read, and so may an empty database. */
const DISPOSABLE = /(^|[\\/])(results|\.?cache)[\\/]|-shm$/;

function fingerprints(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => !DISPOSABLE.test(name) && statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [
      name,
      createHash("sha1")
        .update(readFileSync(join(folder, name)))
        .digest("hex"),
    ]),
  );
}

let tour, mcp, listed, calls;
const protocolErrors = [];
const writingReads = [];
const toolNamed = (name) => listed.tools.find((tool) => tool.name === name.replaceAll(".", "_"));

beforeAll(async () => {
  tour = await prepareTour(process.cwd());
  mcp = await start(tour.options);
  mcp.client.onerror = (error) => protocolErrors.push(error.message);
  listed = await mcp.client.listTools();
  calls = await tour.run(async (name, args) => {
    const [project, data] = [fingerprints(tour.folder), fingerprints(mcp.dataDir)];
    const answer = await mcp.call(name, args);
    const dataNow = fingerprints(mcp.dataDir);
    const changed =
      JSON.stringify(fingerprints(tour.folder)) !== JSON.stringify(project) ||
      Object.keys({ ...data, ...dataNow }).some(
        (file) => data[file] !== dataNow[file] && (file in data || !/\.(db|sqlite)(-wal)?$/.test(file)),
      );
    if (changed && toolNamed(name)?.annotations.readOnlyHint) writingReads.push(name);
    return answer;
  });
});

afterAll(async () => {
  await mcp?.close();
  await tour?.stop();
});

test("rule 19: the tour calls every tool, for a client with no capabilities", () => {
  const called = new Set(calls.map((call) => call.name));
  expect(listed.tools.map((tool) => tool.name).filter((name) => !called.has(name))).toEqual([]);
});

test("rule 4: the list is one page and does not change", async () => {
  expect(listed).not.toHaveProperty("nextCursor");
  expect(await mcp.client.listTools()).toEqual(listed);
});

test("rule 6: a read-only call changes no file", () => {
  expect(writingReads).toEqual([]);
});

test("rule 12: the text and the structured part each hold the whole answer", () => {
  const texts = (value) =>
    typeof value === "object" && value ? Object.values(value).flatMap(texts) : typeof value === "string" ? [value] : [];
  const words = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  for (const { name, answer } of calls) {
    const { structuredContent } = answer.result;
    if (!structuredContent) continue;
    if (typeof answer.json === "object") {
      expect(structuredContent, name).toEqual(Array.isArray(answer.json) ? { items: answer.json } : answer.json);
    } else {
      // Prose adds its own joining words, so most of the data's words must be in it, not the other way round.
      const answered = new Set(words(answer.text));
      const held = texts(structuredContent).flatMap(words);
      expect(held.filter((word) => answered.has(word)).length, name).toBeGreaterThanOrEqual(held.length / 2);
    }
  }
});

test("rule 14: every part of a result is within the budget", () => {
  for (const { name, answer } of calls) {
    const parts = [
      ...answer.result.content.map((block) => block.text ?? ""),
      JSON.stringify(answer.result.structuredContent ?? {}),
    ];
    expect(Math.max(...parts.map((part) => part.length)), name).toBeLessThanOrEqual(48_000);
  }
});

test("rule 15: a picture is a PNG, and comes with no structured part", () => {
  for (const { name, answer } of calls.filter((call) => call.answer.pictures.length > 0)) {
    expect(answer.result.structuredContent, name).toBeUndefined();
    for (const picture of answer.pictures) expect(picture.subarray(0, 4).toString("hex")).toBe("89504e47");
  }
  for (const { name } of listed.tools.filter((tool) => /preview/.test(tool.name))) {
    expect(
      calls.some((call) => call.name === name && call.answer.pictures.length > 0),
      `${name} gave no picture`,
    ).toBe(true);
  }
});

test("rule 16: stdout holds only protocol, and stderr nothing", () => {
  expect(protocolErrors).toEqual([]);
  expect(tour.unexpected(mcp.stderr())).toEqual([]);
});

test("rule 22: a second copy on the same data works while the first runs", async () => {
  const second = await start({ ...tour.options, env: { ...tour.options.env, MCP_KIT_DATA_DIR: mcp.dataDir } });
  const reads = calls.filter(
    ({ name }) => toolNamed(name)?.annotations.readOnlyHint && !(name in tour.pinned) && !toolNamed(name)._meta,
  );
  for (const { name, args } of reads) {
    const answers = await Promise.all([mcp.call(name, args), second.call(name, args)]);
    expect(answers[1].isError, `${name}: ${answers[1].text.slice(0, 200)}`).toBe(answers[0].isError);
  }
  await second.close();
});

test("rules 1, 10, 11 and 21: the tour also works for a careless host of the 2026 era", async () => {
  const again = await prepareTour(process.cwd());
  const client = new Client(
    { name: "tests", version: "1.0.0" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  await client.connect(new StdioClientTransport({ ...isolated(again.options), stderr: "ignore" }));
  const made = await again.run(async (name, args) => {
    const careless = { ...args };
    for (const [argument, schema] of Object.entries(toolNamed(name).inputSchema.properties)) {
      if (args[argument] === undefined) careless[argument] = schema.type === "string" && !schema.enum ? null : "";
      else if (schema.type !== "string" && typeof args[argument] !== "string")
        careless[argument] = JSON.stringify(args[argument]);
    }
    return answerOf(await client.callTool({ name: name.replace("_", "."), arguments: careless }, { timeout: 120_000 }));
  });
  expect(made.map((call) => call.name)).toEqual(calls.map((call) => call.name));
  await client.close();
  await again.stop();
});
