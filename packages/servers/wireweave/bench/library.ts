import { join } from "node:path";
import type { Bench } from "@core/tooling/bench";
import { succeeding } from "@core/tooling/bench";
import { startPostgres, tempDir } from "@core/tooling/testing";
import { fileSharing, libraryOf, openLibraryDatabase } from "@core/wireweave-library";

const BATCH = 250;
const draft = (index: number) => ({
  name: `Screen ${index}`,
  code: `page { title "Screen ${index}" }`,
  tags: [`area-${index % 10}`],
});

/** A server over a library of `size` wireframes, which the library's own save has written in batches. */
async function serverWith(bench: Bench, size: number, url: string | undefined) {
  const dataDir = tempDir();
  const database = await openLibraryDatabase({ url, file: join(dataDir, "wireweave", "library.db") });
  const ids: string[] = [];
  while (ids.length < size) {
    await database.transaction(async (queries) => {
      const library = libraryOf(
        { database: { ...database, ...queries, transaction: (work) => work(queries) }, team: "local" },
        fileSharing(dataDir),
      );
      for (let index = 0; index < BATCH; index++)
        ids.push((await library.saveWireframe(draft(ids.length))).wireframe.id);
    });
  }
  await database.close();
  const mcp = await bench.start({ env: { MCP_KIT_DATA_DIR: dataDir, MCP_KIT_DATABASE_URL: url } });
  const call = async (name: string, args = {}) => (await succeeding(mcp, `wireweave_cloud_${name}`, args)).json;
  if ((await call("list_wireframes")).total !== size) throw new Error("The server opened another library.");
  let turn = 0;
  return {
    "a get": () => call("get_wireframe", { id: ids[(++turn * 7919) % size] }),
    "a save": () => call("save_wireframe", draft(++turn)),
    "a first page": () => call("list_wireframes"),
    "a first page by tag": () => call("list_wireframes", { tags: ["area-3"] }),
  };
}

export async function measureLibrary(bench: Bench, store: "libsql" | "PostgreSQL"): Promise<void> {
  const servers = store === "PostgreSQL" ? [await startPostgres(), await startPostgres()] : [];
  try {
    const large = await serverWith(bench, 100_000, servers[0]?.url);
    const small = await serverWith(bench, 1000, servers[1]?.url);
    for (const name of Object.keys(large) as (keyof typeof large)[]) {
      const value = await bench.ratio(large[name], small[name], 101);
      bench.report({ measure: `${store}: ${name}, 100,000 saved over 1,000`, value, unit: "x", atMost: 2 });
    }
  } finally {
    for (const server of servers) await server.stop();
  }
}
