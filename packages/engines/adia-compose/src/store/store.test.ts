import { join } from "node:path";
import { hasPostgres, startPostgres, tempDir } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { qualityMetrics, Store, trainingGaps } from "./index.ts";

const execution = (intent, alignment = 1, body = []) => ({
  summary: { intent, domain: "forms", pattern: "custom", engine: "rules", score: 90, alignment },
  body,
  session: "s",
});

async function keepsTheNewest(url) {
  const place = { url, file: join(tempDir(), "records.db") };
  const bounds = { records: 3, characters: 2000 };
  const first = await Store.open(place, bounds);
  const ids = [];
  for (const intent of ["a", "b", "c", "d\u0000"])
    ids.push((await first.add("execution", execution(intent, intent === "c" ? 0 : 1))).id);
  await first.close();

  const store = await Store.open(place, bounds);
  await expect(store.get("execution", ids[0])).rejects.toThrow(/newest 3/);
  expect((await store.latestIn("s")).id).toBe(ids[3]);
  expect(await qualityMetrics(store)).toMatchObject({ executions: 3, avgScore: 90, avgRating: null });
  expect(await trainingGaps(store)).toMatchObject([{ intent: "c", reason: "not understood" }]);
  await store.add("execution", execution("large", 1, ["x".repeat(1900)]));
  expect((await store.summaries("execution")).map(({ intent }) => intent)).toEqual(["large"]);
  await store.close();
}

test("the embedded store keeps the newest records, within its bounds", () => keepsTheNewest());

test.runIf(hasPostgres())(
  "so does PostgreSQL",
  async () => {
    const postgres = await startPostgres();
    await keepsTheNewest(postgres.url).finally(postgres.stop);
  },
  60_000,
);
