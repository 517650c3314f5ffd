import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { hasPostgres, startPostgres, tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { STORIES } from "./stories.ts";
import { openWorld } from "./world.ts";

const here = new URL(".", import.meta.url);
const checkout = fileURLToPath(new URL("../../../..", here));
const withPostgres = hasPostgres();
const recordings = readdirSync(here)
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => JSON.parse(readFileSync(new URL(file, here), "utf8")).map((each) => ({ ...each, file })))
  .filter(({ sql }) => withPostgres || !sql)
  .map((each) => ({ ...each, place: each.sql ? "on PostgreSQL" : "embedded" }));

let postgres;
beforeAll(async () => {
  if (withPostgres) postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

/** Says how a call went or where things lie, not what is stored. */
const withoutCircumstances = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) =>
    /^(latency_ms|cached|storage|path|url|access|note)$/.test(key) ? undefined : value,
  );

test.each(recordings)("$story opens what $file stored $place", async ({ story, notes, answers, files, sql }) => {
  if (sql) await postgres.script(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${sql}`);
  const world = await openWorld(checkout, tempDir(), sql && postgres.url);
  onTestFinished(world.close);
  for (const [path, held] of Object.entries(files))
    world.write(path, held.gzip ? gunzipSync(Buffer.from(held.gzip, "base64")) : world.local(held));
  for (const [call, answer] of answers) expect(await world.ask(...call)).toMatchObject(withoutCircumstances(answer));
  await STORIES[story].goOn(world, notes);
});
