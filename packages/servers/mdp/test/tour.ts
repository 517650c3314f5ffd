import { defineTour, extra } from "@core/tooling/testing";
import { capsule, card, fileOf, id, write } from "./support.ts";

export default defineTour({
  firstAnswer: "memory_search",
  prepare: (folder, size) => ({
    cwd: write(folder, {
      ...Object.fromEntries(
        extra(size, (n) => [
          [fileOf(`n${n}`), capsule(`n${n}`, { context: { text: `Package ${n} uses the manager of area ${n % 7}.` } })],
          [`.mlang/packs/stable/web.area.n${n}.json`, card(`web.area.n${n}`, { tags: ["web"] })],
        ]).flat(),
      ),
      ".mlang/packs/stable/web.css.tokens.json": card("web.css.tokens", {
        tags: ["web"],
        constraints: { file_types: [".css"] },
      }),
    }),
  }),
  async run(call) {
    await call("policy_get", { id: "web.css.tokens" });
    await call("policy_search", { tags: ["web"], query: "css", limit: 5 });
    await call("policy_for_files", { paths: ["src/app.css"] });
    const decisions = [{ question: "Which package manager?", answer: "pnpm" }];
    await call("memory_save", { capsule: { id: id("one"), context: { title: "Build tools" }, decisions } });
    await call("memory_save", { capsule: { id: id("two"), supersedes: id("one"), ttl: 3600 }, overwrite: true });
    await call("memory_update", {
      id: id("one"),
      patch: { metadata: { status: "done" }, decisions },
      expected_version: 1,
    });
    await call("evidence_record", { capsule_id: id("one"), evidence: { type: "file", ref: "package.json" } });
    await call("memory_get", { id: id("one") });
    await call("memory_search", { query: "which package manager do we use?", filters: { team: "TEAM_A" } });
    await call("memory_save", { title: "Colours come from tokens", text: "No hex values.", keywords: ["palette"] });
    await call("memory_brief", { task: "restyle the header", paths: ["src/app.css"], related: ["colour", "tokens"] });
    await call("memory_list", { kind: "pr" });
    await call("memory_delete", { id: id("two") });
  },
});
