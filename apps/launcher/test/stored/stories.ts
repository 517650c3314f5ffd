import assert from "node:assert/strict";

const page = (title) => `page "Home" { title "${title}" button "Größe 保存" primary }`;
const BUTTON = "src/components/ui/button.tsx";
const NOTES = [
  { title: "Миграция растёт", text: "Подробности в задаче 1994." },
  { title: "部署失败需要回滚", text: "先停止队列，再回滚。", keywords: ["rollback"] },
  { title: "We use yarn", text: "Für alle Pakete.", paths: ["package.json"] },
];
const SCREEN =
  'page "Home" { title "Größe 保存" input "Email" required table { columns ["Name"] row ["Ada"] } button "Save" }';

/**
 * `write` runs on a release. Its `calls` must give the same answers ever after; its other keys go to `goOn`,
 * which works further on that data with today's servers.
 */
export const STORIES = {
  mdp: {
    onPostgres: true,
    async write({ ask }) {
      const [one, two] = ["one", "two"].map((name) => `capsule://shop/TEAM_A/pr/${name}`);
      const decisions = [{ question: "Which package manager?", answer: "pnpm, für alle" }];
      await ask("mdp", "memory_save", { capsule: { id: one, context: { title: "Build" }, decisions, own: [1, null] } });
      await ask("mdp", "memory_update", { id: one, patch: { metadata: { status: "done" } } });
      await ask("mdp", "evidence_record", { capsule_id: one, evidence: { type: "file", ref: "package.json" } });
      await ask("mdp", "memory_save", { capsule: { id: two, context: { title: "Later" }, supersedes: one } });
      await ask("mdp", "memory_search", { query: "package manager" });
      return { one, calls: [one, two].map((id) => ["mdp", "memory_get", { id }]) };
    },
    async goOn({ ask }, { one }) {
      assert.match(JSON.stringify(await ask("mdp", "memory_search", { query: "Later" })), /pr\/two/);
      await ask("mdp", "memory_update", { id: one, patch: { metadata: { owner: "design" } } });
      assert.match(JSON.stringify(await ask("mdp", "memory_get", { id: one })), /für alle/);
    },
  },
  "mdp-notes": {
    onPostgres: true,
    async write({ ask, write }) {
      write("package.json", "{}");
      const save = async (note) => (await ask("mdp", "memory_save", note)).data.capsule.id;
      const ids = [];
      for (const note of NOTES) ids.push(await save(note));
      ids.push(await save({ title: "We moved to pnpm", text: "It is stricter.", supersedes: [ids[2]] }));
      return { ids, calls: ids.map((id) => ["mdp", "memory_get", { id }]) };
    },
    async goOn({ ask }, { ids }) {
      assert.equal((await ask("mdp", "memory_save", NOTES[0])).data.capsule.id, ids[0]);
      assert.match(JSON.stringify(await ask("mdp", "memory_search", { query: "rollback" })), /先停止队列/);
      assert.match(JSON.stringify(await ask("mdp", "memory_search", { query: "yarn" })), /moved to pnpm/);
    },
  },
  screen: {
    async write({ ask, write }) {
      write("home.screen.json", (await ask("screen", "screen_convert", { source: SCREEN, to: "screen" })).output);
      return {};
    },
    async goOn({ ask }) {
      const { output } = await ask("screen", "screen_convert", { path: "home.screen.json", to: "wireweave" });
      for (const word of ["Größe 保存", "Email", "required", "Ada", "Save"]) assert.match(output, RegExp(word));
    },
  },
  wireweave: {
    onPostgres: true,
    async write({ ask, run }) {
      const cloud = (tool, args) => ask("wireweave", `wireweave_cloud_${tool}`, args);
      const { project } = await cloud("create_project", { name: "App", color: "#2563eb" });
      const saved = { name: "Home", code: page("Hello"), projectId: project.id, tags: ["App"], isPublic: true };
      const { id } = (await cloud("save_wireframe", saved)).wireframe;
      await cloud("update_wireframe", { id, code: page("Welcome") });
      await cloud("restore_version", { wireframeId: id, version: 1 });
      await cloud("save_wireframe", { name: "Draft", code: "page {" });
      await cloud("create_share_link", { wireframeId: id });
      await run("wireweave", "export", "backup");
      const reads = { list_projects: {}, list_wireframes: { tags: ["app"] }, get_wireframe: { id } };
      const all = Object.entries({ ...reads, get_versions: { wireframeId: id }, list_shares: { wireframeId: id } });
      return { id, calls: all.map(([tool, args]) => ["wireweave", `wireweave_cloud_${tool}`, args]) };
    },
    async goOn({ ask, run }, { id }) {
      assert.equal(JSON.parse(await run("wireweave", "import", "backup")).unchanged, 2);
      const { added, versions } = JSON.parse(await run("wireweave-api", "import", "backup", "--team", "new"));
      assert.deepEqual([added, versions], [2, 4]);
      const { wireframe } = await ask("wireweave", "wireweave_cloud_update_wireframe", { id, code: page("Next") });
      assert.equal(wireframe.version, 4);
    },
  },
  "wireweave-api": {
    onPostgres: true,
    async write({ run, fetch }) {
      const key = await run("wireweave-api", "keys", "create", "--team", "design");
      const post = async (path, body) =>
        (await fetch(path, { method: "POST", headers: { "x-api-key": key }, body: JSON.stringify(body) })).json();
      const { wireframe } = await post("/cloud/wireframes", { name: "Home", code: page("Hello") });
      const { share } = await post(`/cloud/wireframes/${wireframe.id}/shares`, { password: "open sesame" });
      return { key, wireframe, link: new URL(share.url).pathname };
    },
    async goOn({ fetch }, { key, wireframe, link }) {
      const found = await fetch(`/cloud/wireframes/${wireframe.id}`, { headers: { "x-api-key": key } });
      assert.deepEqual((await found.json()).wireframe, wireframe);
      const open = (password) => fetch(link, { method: "POST", body: new URLSearchParams({ password }) });
      assert.doesNotMatch(await (await open("wrong")).text(), /Größe/);
      assert.match(await (await open("open sesame")).text(), /Größe/);
    },
  },
  "adia-gen-ui": {
    onPostgres: true,
    async write({ ask }) {
      const call = (tool, args) => ask("adia-gen-ui", tool, args);
      const { executionId } = await call("generate_ui", {
        intent: "Boat hire: Name and a Book button",
        sessionId: "s",
      });
      await call("submit_feedback", { executionId, rating: 2 });
      const { state_id } = await call("compose_from_chunks", { intent: "a sidebar nav and a table of users" });
      await call("report_issue", { state_id, reason: "The table is too wide." });
      return {
        executionId,
        state_id,
        calls: [
          ["adia-gen-ui", "get_state", { state_id }],
          ["adia-gen-ui", "get_quality_metrics", {}],
        ],
      };
    },
    async goOn({ ask }, { executionId, state_id }) {
      const { messages } = await ask("adia-gen-ui", "refine_ui", {
        executionId,
        intent: "add a Phone field after Name",
      });
      for (const label of ["Boat hire", "Name", "Phone", "Book"]) assert.match(JSON.stringify(messages), RegExp(label));
      await ask("adia-gen-ui", "refine_composition", { state_id, intent: "add a warning alert" });
    },
  },
  eoria: {
    async write({ ask, read, write, registry }) {
      write("package.json", JSON.stringify({ dependencies: { expo: "^53.0.0" } }));
      write("eoria.json", JSON.stringify({ registry }));
      await ask("eoria", "add_components", { names: ["button"] });
      write(BUTTON, "discarded\n");
      await ask("eoria", "add_components", { names: ["button"], overwrite: true });
      write(BUTTON, read(BUTTON).replace("one", "mine"));
      return {};
    },
    async goOn(world) {
      world.button = world.button.replace("five", "theirs");
      await world.ask("eoria", "update_components", { names: ["button"] });
      assert.equal(world.read(BUTTON), "mine\ntwo\nthree\nfour\ntheirs\n");
    },
  },
  "eoria-shadcn": {
    async write({ ask, read, write }) {
      write("package.json", "{}");
      write("tsconfig.json", JSON.stringify({ compilerOptions: { paths: { "@/*": ["./src/*"] } } }));
      write("components.json", JSON.stringify({ aliases: { components: "@/components", utils: "@/lib/utils" } }));
      const files = [
        { path: "ui/button.tsx", type: "registry:ui", content: "one\ntwo\nthree\nfour\nfive\n" },
        { path: "env", type: "registry:file", target: "~/.env", content: "API_URL=\n" },
      ];
      write("kit.json", JSON.stringify({ name: "kit", type: "registry:item", files }));
      await ask("eoria", "add_components", { names: ["./kit.json"] });
      write(".env", "API_URL=mine\n");
      write(BUTTON, read(BUTTON).replace("one", "mine"));
      write("kit.json", read("kit.json").replace("one", "clash").replace("three", "clean"));
      await ask("eoria", "update_components", {});
      return {};
    },
    async goOn({ ask, read, write }) {
      write("kit.json", read("kit.json").replace("five", "later"));
      const { files } = await ask("eoria", "update_components", {});
      assert.deepEqual(files[0].conflicts, [{ line: 1, base: "one", yours: "mine", registry: "clash" }]);
      assert.equal(read(BUTTON), "mine\ntwo\nclean\nfour\nlater\n");
      await ask("eoria", "remove_components", { names: ["./kit.json"], force: true });
      assert.equal(read(".env"), "API_URL=mine\n");
    },
  },
};
