import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, runBin, start, startPostgres } from "@core/tooling/testing";
import fc from "fast-check";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { id, project } from "./support.ts";

describe.each(["file", ...(hasPostgres() ? ["postgres"] : [])])("%s back end", (backend) => {
  let postgres, options, mcp;
  beforeAll(async () => {
    postgres = backend === "postgres" ? await startPostgres() : undefined;
    options = { cwd: project(), env: { MCP_KIT_DATABASE_URL: postgres?.url } };
    mcp = await start(options);
  });
  afterAll(async () => {
    await mcp.close();
    await postgres?.stop();
  });

  const data = async (name, args) => {
    const { json, text } = await mcp.call(name, args);
    expect(json.success, text).toBe(true);
    return json.data;
  };
  const failure = async (name, args) => (await mcp.call(name, args)).json.error;
  const save = (slug, note, more = {}) =>
    data("memory_save", { capsule: { id: id(slug), context: { note }, ...more } });
  const slugs = async (query, more = {}) =>
    (await data("memory_search", { query, ...more })).capsules.map((each) => each.id.split("/").pop());

  test("a save refuses an id that exists, unless told", async () => {
    expect((await save("once", "first")).capsule).toMatchObject({ kind: "pr", version: 1 });
    const again = { capsule: { id: id("once") } };
    expect((await failure("memory_save", again)).code).toBe("CONFLICT");
    expect((await failure("memory_save", { ...again, expected_version: 5 })).code).toBe("CONFLICT");
    expect((await data("memory_save", { ...again, overwrite: true })).capsule).toMatchObject({ version: 2 });
    await data("memory_delete", { id: id("once") });
    expect((await failure("memory_get", { id: id("once") })).message).toContain(`Capsule not found: ${id("once")}`);
  });

  test("an update merges, keeps unknown keys, and can demand a version", async () => {
    const decision = { question: "Cache?", answer: false };
    await save("merge", "kept", {
      custom: { a: [null, "\0"] },
      evidence: ["gh://a", "gh://b"],
      decisions: [decision],
      metadata: { old: 1 },
    });
    await data("evidence_record", { capsule_id: id("merge"), evidence: { type: "link", ref: "gh://b", title: "B" } });
    const patch = {
      context: { branch: "main" },
      metadata: { old: null },
      decisions: [decision],
      evidence: ["gh://b", "gh://c"],
    };
    expect((await failure("memory_update", { id: id("merge"), patch, expected_version: 1 })).message).toContain(
      "at version 2",
    );
    const { capsule } = await data("memory_update", { id: id("merge"), patch, expected_version: 2 });
    expect(capsule).toMatchObject({
      version: 3,
      custom: { a: [null, "\0"] },
      context: { note: "kept", branch: "main" },
      decisions: [decision],
    });
    expect([capsule.metadata, capsule.evidence]).toEqual([
      {},
      ["gh://a", { type: "link", ref: "gh://b", title: "B" }, "gh://c"],
    ]);
  });

  test("bad input names every fault and stores nothing", async () => {
    const { message } = await failure("memory_save", {
      capsule: { id: id("bad"), kind: "banana", ttl: -1, decisions: [{ question: "Q" }] },
    });
    expect(message).toMatch(
      /capsule.kind must be one of.*capsule.ttl must be at least 0.*capsule.decisions.0.answer is required/,
    );
    expect(
      (await failure("memory_save", { capsule: { id: id("bad"), context: { text: "é".repeat(33_000) } } })).code,
    ).toBe("TOO_LARGE");
    for (const bad of [
      "capsule://shop/TEAM_A/pr/../../x",
      "capsule://../A/pr/x",
      `${id("x")}\n/y`,
      "capsule://shop/TEAM_A/pr/a\\b",
    ]) {
      expect((await failure("memory_save", { capsule: { id: bad } })).code).toBe("INVALID_ID");
    }
    expect((await failure("memory_get", { id: "capsule://Shop/team_a/pr/x" })).message).toContain(
      `Did you mean ${id("x")}?`,
    );
    expect(
      await failure("evidence_record", { capsule_id: id("merge"), evidence: { type: "banana", ref: "r" } }),
    ).toMatchObject({ code: "VALIDATION_ERROR" });
    expect(await slugs("bad")).toEqual([]);
  });

  test("credentials are not remembered, and the reply says so", async () => {
    await save("leak", "nothing yet");
    const saved = await data("evidence_record", {
      capsule_id: id("leak"),
      evidence: { type: "log", ref: "run", title: "login with password=plum-42 failed" },
    });
    expect([saved.evidence_added.title, saved.warnings]).toEqual([
      "login with password=[redacted] failed",
      [expect.stringContaining("title")],
    ]);
    expect(await slugs("plum")).toEqual([]);
  });

  describe("search", () => {
    beforeAll(async () => {
      const notes = {
        stems: "Implementation of authentication for the console",
        accents: "Thème sombre, Straße",
        chinese: "部署失败需要回滚，运行lint后",
        japanese: "ダークテーマを追加",
        korean: "배포가 실패했습니다",
        paths: "We can't open src/lib/db.go from C++",
        camel: "parseHeader drops the last byte",
        decoy: "Parse the body; the header comes from lib",
      };
      for (const [slug, note] of Object.entries(notes)) await save(slug, note);
      await data("evidence_record", {
        capsule_id: id("stems"),
        evidence: { type: "link", ref: "gh://shop/web/PR/977", title: "Walrus" },
      });
    });

    test.each([
      ["authentication implementation", "stems"],
      ["How did we implement authenticating?", "stems"],
      ["auth", "stems"],
      ["walrus", "stems"],
      ["977", "stems"],
      ["THEME", "accents"],
      ["the\u0300me", "accents"],
      ["strasse", "accents"],
      ["回滚", "chinese"],
      ["lint", "chinese"],
      ["滚", "chinese"],
      ["テーマ", "japanese"],
      ["ﾃｰﾏ", "japanese"],
      ["배포", "korean"],
      ["can't open lib/db.go (c++)", "paths"],
      ["db.go", "paths"],
      ["c++", "paths"],
      ["parseHeader", "camel"],
      ["parse_header", "camel"],
      ["parseheader", "camel"],
      [id("korean"), "korean"],
    ])("%s finds %s first", async (query, slug) => {
      expect((await slugs(query))[0]).toBe(slug);
    });

    test("filler words find nothing of their own", async () => {
      await save("polite", "Please, we also need some of what they want");
      expect(await slugs("Please, we need the walrus")).toEqual(["stems"]);
      expect(await slugs("please")).toEqual(["polite"]);
    });

    test("an identifier is found by its parts, and key names are not searched", async () => {
      expect((await slugs("header")).sort()).toEqual(["camel", "decoy"]);
      expect(await slugs("context")).toEqual([]);
    });

    test("any text is a query", async () => {
      const syntax = fc
        .array(fc.constantFrom(..."\" * ( ) : ^ - + ' \\ & | ! <-> NEAR AND OR NOT a \0 ー \u0301 ½ ²".split(" "), " "))
        .map((parts) => parts.join(""));
      for (const query of fc.sample(fc.oneof(syntax, fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" })), {
        seed: 1,
        numRuns: 150,
      })) {
        expect((await data("memory_search", { query })).total).toBeGreaterThanOrEqual(0);
      }
    });

    test("the team must match exactly", async () => {
      await data("memory_save", { capsule: { id: id("other", "TEAM_AB", "issue"), context: { note: "walrus" } } });
      expect(await slugs("walrus", { filters: { team: "TEAM_A" } })).toEqual(["stems"]);
      expect(await slugs("walrus", { filters: { kind: "issue" } })).toEqual(["other"]);
    });

    test("the current capsule ranks first, even where only an old one matches", async () => {
      await save("v1", "we use yarn, yarn and yarn");
      await save("v2", "we moved to pnpm", { supersedes: id("v1") });
      await save("v3", "now bun", { supersedes: [id("v2")] });
      expect(await slugs("yarn")).toEqual(["v3", "v2", "v1"]);
      expect((await data("memory_get", { id: id("v1") })).superseded_by).toEqual([id("v2")]);
      expect((await failure("memory_update", { id: id("v1"), patch: { supersedes: id("v3") } })).message).toContain(
        "supersede itself",
      );
    });

    test("an expired capsule leaves search, and stays readable", async () => {
      await save("stale", "ephemeral", { created_at: "2020-01-01T00:00:00Z", ttl: 60 });
      expect(await slugs("ephemeral")).toEqual([]);
      expect((await data("memory_get", { id: id("stale") })).expired).toBe(true);
      expect((await data("memory_list", { prefix: id("stale") })).capsules).toMatchObject([{ expired: true }]);
    });

    test("large results are paged within the budget, with a true total and the passage", async () => {
      for (let n = 0; n < 30; n++)
        await save(`big-${n}`, `${"filler ".repeat(n < 10 ? 8500 : 900)}the narwhal surfaced ${"after ".repeat(99)}`);
      const seen = new Set();
      for (let offset = 0; offset !== undefined; ) {
        const { json } = await mcp.call("memory_search", { query: "narwhal", limit: 25, offset });
        expect([json.truncated, json.data.total]).toEqual([undefined, 30]);
        for (const hit of json.data.hits) seen.add(hit.passage.includes("the narwhal surfaced") && hit.id);
        offset = json.data.nextOffset;
      }
      expect(seen.size).toBe(30);
      expect(await data("memory_search", { query: "narwhal", offset: 99 })).toMatchObject({ capsules: [], total: 30 });
    });
  });

  test("two processes that write 200 times to one capsule keep 200", async () => {
    await save("shared", "busy");
    const second = await start(options);
    const record = (each, ref) =>
      each.call("evidence_record", { capsule_id: id("shared"), evidence: { type: "log", ref } });
    await Promise.all(
      [mcp, second].flatMap((each, side) => Array.from({ length: 100 }, (_, n) => record(each, `${side}-${n}`))),
    );
    expect((await data("memory_get", { id: id("shared") })).capsule.evidence).toHaveLength(200);
    await second.close();
  });

  test("30 rounds of kill -9 during writes lose no acknowledged write and break no file", async () => {
    await save("victim", "killed often");
    const acknowledged = { refs: [], ids: [] };
    for (let round = 0; round < 30; round++) {
      const doomed = await start(options);
      let done = 0;
      const keep = (list, value) => (answer) => {
        expect(answer.isError, answer.text).toBe(false);
        list.push(value);
        if (++done === 2 + (round % 7)) process.kill(doomed.pid, "SIGKILL");
      };
      const closed = (error) => expect(error.message).toMatch(/closed|EPIPE|Not connected/);
      const writes = Array.from({ length: 12 }, (_, n) => `r${round}-${n}`).flatMap((name) => [
        doomed
          .call("evidence_record", { capsule_id: id("victim"), evidence: { type: "log", ref: name } })
          .then(keep(acknowledged.refs, name), closed),
        doomed
          .call("memory_save", { capsule: { id: id(name, "KILLED") } })
          .then(keep(acknowledged.ids, id(name, "KILLED")), closed),
      ]);
      await Promise.all([...writes, doomed.call("memory_search", { query: "killed" }).catch(closed)]);
    }
    const { evidence } = (await data("memory_get", { id: id("victim") })).capsule;
    expect(evidence.map((each) => each.ref)).toEqual(expect.arrayContaining(acknowledged.refs));
    const listed = [];
    for (let offset = 0; offset !== undefined; ) {
      const { capsules, warnings, nextOffset } = await data("memory_list", { team: "KILLED", offset });
      expect(warnings).toBeUndefined();
      listed.push(...capsules.map((each) => each.id));
      offset = nextOffset;
    }
    expect(listed).toEqual(expect.arrayContaining(acknowledged.ids));
    await runBin(["call", "memory_list"], options);
    if (backend === "file") expect(readdirSync(join(options.cwd, ".mlang/state/capsules/.cache/writing"))).toEqual([]);
    expect(acknowledged.ids.length + acknowledged.refs.length).toBeGreaterThanOrEqual(60);
  });

  test.runIf(backend === "postgres")("a held write does not delay one to another capsule", async () => {
    await save("held", "first");
    const blocker = new pg.Client(postgres.url);
    await blocker.connect();
    await blocker.query(`BEGIN; SELECT 1 FROM mdp_capsules WHERE id = '${id("held")}' FOR UPDATE`);
    const held = data("memory_update", { id: id("held"), patch: { context: { note: "second" } } });
    await expect
      .poll(async () => (await blocker.query("SELECT 1 FROM pg_locks WHERE NOT granted")).rowCount, { timeout: 10_000 })
      .toBe(1);
    expect((await save("free", "not held up")).capsule.version).toBe(1);
    await blocker.end();
    expect((await held).capsule.version).toBe(2);
  });

  test.runIf(backend === "postgres")(
    "a database that goes away gives a clear error, and the next call works",
    async () => {
      await postgres.restart(async () =>
        expect((await failure("memory_search", { query: "walrus" })).code).toBe("CONNECTION_ERROR"),
      );
      expect(await slugs("walrus")).toHaveLength(2);
    },
  );
});
