// Records what a release stores: `tsx record.ts <built checkout> <name>` writes <name>.json beside this file.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { startPostgres, tempDir } from "@core/tooling/testing";
import { STORIES } from "./stories.ts";
import { openWorld } from "./world.ts";

const [checkout, name] = process.argv.slice(2);
const recordings = [];
for (const [story, { write, onPostgres }] of Object.entries(STORIES)) {
  for (const postgres of [undefined, ...(onPostgres ? [await startPostgres()] : [])]) {
    const root = tempDir();
    const world = await openWorld(checkout, root, postgres?.url);
    const { calls = [], ...notes } = await write(world);
    const answers = [];
    for (const call of calls) answers.push([call, await world.ask(...call)]);
    await world.close();
    const files = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith("-shm"))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [
        relative(root, path),
        /\.db(-wal)?$/.test(path)
          ? { gzip: gzipSync(readFileSync(path)).toString("base64") }
          : readFileSync(path, "utf8"),
      ]);
    const sql = postgres?.dump().replace(/^(\\|--|SET |SELECT pg_catalog\.set_config).*\n/gm, "");
    recordings.push(
      JSON.parse(world.portable(JSON.stringify({ story, notes, answers, files: Object.fromEntries(files), sql }))),
    );
    await postgres?.stop();
  }
}
writeFileSync(new URL(`${name}.json`, import.meta.url), `${JSON.stringify(recordings, null, 1)}\n`);
