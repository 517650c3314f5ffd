import { rmSync } from "node:fs";
import { join } from "node:path";
import { defineBench, succeeding, time } from "@core/tooling/bench";
import { hasPostgres, sharedPath, startPostgres } from "@core/tooling/testing";
import { id, project, write } from "../test/support.ts";
import { notes, projectOf, ruleFiles, word } from "./notes.ts";
import { abstracts, claims, meanNdcg, saveAbstracts } from "./scifact.ts";

const PEER = "@modelcontextprotocol/server-memory";
/** Words from the 200th most common, in about 2% of the notes, to the rare. */
const QUERIES = [200, 400, 800, 1600, 3200].map(word);

async function inTurn(items, work) {
  for (const item of items) await work(item);
}

const entity = (name, text) => ({ name, entityType: "note", observations: [text] });

function peerWith(bench, texts) {
  const graph = project({
    "memory.jsonl": texts.map((text, n) => JSON.stringify({ type: "entity", ...entity(`n${n}`, text) })).join("\n"),
  });
  return bench.startPeer(PEER, { env: { MEMORY_FILE_PATH: join(graph, "memory.jsonl") } });
}

/** Each run asks five queries that no run has asked before. */
async function speedOnRealText(bench) {
  const folder = sharedPath("mdp/retrieval");
  if (!folder) return;
  const texts = abstracts(folder, 10_000);
  const cwd = projectOf(texts);
  const [peer, ours] = [await peerWith(bench, texts), await bench.start({ cwd })];
  const sentences = claims(join(folder, process.env.BENCH_TUNING ? "queries-tuning.jsonl" : "queries.jsonl"));
  const longestWords = sentences.map((text) => text.match(/[a-z]+/gi).sort((a, b) => b.length - a.length)[0]);
  for (const [kind, queries] of Object.entries({ sentence: sentences, word: longestWords })) {
    const asking =
      (mcp, tool, left = [...queries]) =>
      () =>
        inTurn(left.splice(0, 5), (query) => succeeding(mcp, tool, { query }));
    const value = await bench.ratio(asking(peer, "search_nodes"), asking(ours, "memory_search"), 25);
    bench.report({ measure: `A ${kind}, 10,000 abstracts: speed over server-memory`, value, unit: "x", atLeast: 20 });
  }
  await ours.close();
  rmSync(cwd, { recursive: true });
}

async function speed(bench) {
  const texts = notes(100_000);
  const small = texts.slice(0, 10_000);
  const peer = await peerWith(bench, small);
  const folders = [projectOf(small), projectOf(texts)];
  const [ours, large] = await Promise.all(folders.map((cwd) => bench.start({ cwd })));
  const search =
    (mcp, queries = QUERIES) =>
    () =>
      inTurn(queries, (query) => succeeding(mcp, "memory_search", { query }));
  const peerSearch = (queries) => () => inTurn(queries, (query) => succeeding(peer, "search_nodes", { query }));
  let saved = 0;
  const save = (mcp) => () =>
    succeeding(mcp, "memory_save", { capsule: { id: id(`new-${saved++}`), context: { text: texts[saved] } } });
  const peerSave = () => succeeding(peer, "create_entities", { entities: [entity(`new-${saved++}`, texts[saved])] });

  const firstIndexing = [await time(search(ours, ["x"])), await time(search(large, ["x"]))];
  const faster = (measure, value, atLeast) =>
    bench.report({ measure: `${measure}, 10,000 notes: speed over server-memory`, value, unit: "x", atLeast });
  faster("Search", await bench.ratio(peerSearch(QUERIES), search(ours), 30), 10);
  faster("Common word", await bench.ratio(peerSearch([word(5)]), search(ours, [word(5)]), 30), 15);
  write(folders[0], ruleFiles(500));
  const task = { task: QUERIES.join(" "), related: [50, 100, 300, 600, 900].map(word) };
  const brief = () => succeeding(ours, "memory_brief", { ...task, paths: ["src/area7/a.ts", "README.md"] });
  const sameSearch = () => succeeding(ours, "memory_search", { query: task.task, related: task.related });
  await brief();
  const measure = "Brief, 10,000 notes and 500 rule files, over a search";
  bench.report({ measure, value: await bench.ratio(brief, sameSearch, 60), unit: "x", atMost: 2 });
  faster("Save", await bench.ratio(peerSave, save(ours), 45), 10);
  const grown = (measure, value) =>
    bench.report({ measure: `${measure}: 100,000 notes over 10,000`, value, unit: "x", atMost: 12 });
  grown("Search", await bench.ratio(search(large), search(ours)));
  grown("Save", await bench.ratio(save(large), save(ours), 45));
  grown("First indexing", firstIndexing[1] / firstIndexing[0]);
  bench.report({ measure: "First indexing of 100,000 notes", value: firstIndexing[1] / 1000, unit: "s" });
  await Promise.all([ours.close(), large.close()]);
  for (const folder of folders) rmSync(folder, { recursive: true });
}

async function writesKept(bench) {
  const cwd = project();
  const both = [await bench.start({ cwd }), await bench.start({ cwd })];
  await succeeding(both[0], "memory_save", { capsule: { id: id("shared") } });
  const record = (mcp, ref) =>
    mcp.call("evidence_record", { capsule_id: id("shared"), evidence: { type: "log", ref } });
  await Promise.all(both.map((mcp, side) => inTurn(Array(100).keys(), (n) => record(mcp, `${side}-${n}`))));
  const value = (await both[0].call("memory_get", { id: id("shared") })).json.data.capsule.evidence.length;
  bench.report({ measure: "Writes kept of 200, from two processes", value, unit: "", original: 103, atLeast: 200 });
}

async function ranking(bench) {
  const folder = sharedPath("mdp/retrieval");
  if (!folder) return;
  const queries = join(folder, process.env.BENCH_TUNING ? "queries-tuning.jsonl" : "queries.jsonl");
  for (const postgres of [undefined, ...(hasPostgres() ? [await startPostgres()] : [])]) {
    const mcp = await bench.start({ env: { MCP_KIT_DATABASE_URL: postgres?.url } });
    await saveAbstracts(mcp, folder);
    const measure = `nDCG@10 on SciFact, ${postgres ? "PostgreSQL" : "files"}`;
    bench.report({ measure, value: await meanNdcg(mcp, queries), unit: "", original: 0, atLeast: 0.69 });
    await mcp.close();
    await postgres?.stop();
  }
}

export default defineBench(async (bench) => {
  await speed(bench);
  await speedOnRealText(bench);
  await writesKept(bench);
  await ranking(bench);
});
