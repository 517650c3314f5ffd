import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { succeeding } from "@core/tooling/bench";
import { id } from "../test/support.ts";

const rows = (text) =>
  String(text)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const gain = (rank) => 1 / Math.log2(rank + 2);

const abstractsIn = (folder) => rows(gunzipSync(readFileSync(join(folder, "docs.jsonl.gz"))));

/** The collection has 5,183 abstracts, so a longer list repeats them. */
export function abstracts(folder, count) {
  const all = abstractsIn(folder);
  return Array.from({ length: count }, (_, n) => `${all[n % all.length].title} ${all[n % all.length].text}`);
}

export const claims = (queryFile) => rows(readFileSync(queryFile)).map(({ text }) => text);

export async function saveAbstracts(mcp, folder) {
  for (const { id: slug, title, text } of abstractsIn(folder)) {
    // Ranking reads every key alike, and one named "title" would also start a search for duplicates on each save.
    await succeeding(mcp, "memory_save", { capsule: { id: id(slug), context: { heading: title, text } } });
  }
}

/** Mean nDCG@10 through memory_search. */
export async function meanNdcg(mcp, queryFile) {
  const queries = rows(readFileSync(queryFile));
  let sum = 0;
  for (const { text, relevant } of queries) {
    const { hits } = (await mcp.call("memory_search", { query: text, limit: 10 })).json.data;
    const earned = hits.reduce(
      (total, hit, rank) => total + (relevant.includes(hit.id.split("/").pop()) ? gain(rank) : 0),
      0,
    );
    sum += earned / relevant.slice(0, 10).reduce((total, _, rank) => total + gain(rank), 0);
  }
  return sum / queries.length;
}
