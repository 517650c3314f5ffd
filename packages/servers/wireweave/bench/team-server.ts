import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Bench } from "@core/tooling/bench";
import { listen, runBin, startPostgres } from "@core/tooling/testing";
import { openLibraryDatabase } from "@core/wireweave-library";

const folder = fileURLToPath(new URL("../../../../apps/wireweave-api", import.meta.url));
const CLIENTS = 50;
const SECONDS = 4;

/** Runs every client until the time is up, and gives the steps done in a second. */
async function load(seconds: number, step: (client: number) => Promise<unknown>): Promise<number> {
  const started = performance.now();
  let steps = 0;
  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, client) => {
      for (; performance.now() - started < seconds * 1000; steps++) await step(client);
    }),
  );
  return (steps * 1000) / (performance.now() - started);
}

export async function measureTeamServer(bench: Bench): Promise<void> {
  const postgres = await startPostgres();
  const options = { folder, env: { MCP_KIT_DATABASE_URL: postgres.url, WIREWEAVE_API_RATE_LIMIT: "0" } };
  const copies = await Promise.all([listen(options), listen(options), listen(options), listen(options)]);
  const agent = new Agent({ keepAlive: true });
  try {
    const headers = { "x-api-key": (await runBin(["keys", "create", "--team", "bench"], options)).stdout.trim() };
    const send = (copy: number, method: string, path: string, body?: object) =>
      new Promise<{ id: string; version: number }>((resolve, reject) => {
        request(`${copies[copy]?.url}/cloud/wireframes${path}`, { method, headers, agent }, (response) => {
          json(response).then(
            (reply) =>
              Object(reply).wireframe ? resolve(Object(reply).wireframe) : reject(new Error(JSON.stringify(reply))),
            reject,
          );
        })
          .on("error", reject)
          .end(body && JSON.stringify(body));
      });
    const { id } = await send(0, "POST", "", { name: "Shared", code: "page {}" });
    const acknowledged: [version: number, code: string][] = [];
    let edits = 0;
    const write = async (copy: number) => {
      const code = `page { text "${++edits}" }`;
      acknowledged.push([(await send(copy, "PATCH", `/${id}`, { code })).version, code]);
    };

    const own = await Promise.all(
      Array.from({ length: CLIENTS }, () => send(0, "POST", "", { name: "Own", code: "page {}" })),
    );

    for (const [name, step] of Object.entries<(copy: number, client: number) => Promise<unknown>>({
      reads: (copy) => send(copy, "GET", `/${id}`),
      "writes to one wireframe": write,
      [`writes to ${CLIENTS} wireframes`]: (copy, client) =>
        send(copy, "PATCH", `/${own[client]?.id}`, { code: `page { text "${++edits}" }` }),
    })) {
      await load(2, (client) => step(client % 4, client));
      for (const count of [1, 2, 4]) {
        const value = await load(SECONDS, (client) => step(client % count, client));
        bench.report({
          measure: `Team server, ${count === 1 ? "one copy" : `${count} copies`}: ${name}`,
          value,
          unit: "a second",
        });
      }
    }

    acknowledged.length = 0;
    setTimeout(() => copies[1].child.kill("SIGKILL"), (SECONDS * 1000) / 2);
    await load(SECONDS, (client) => write(client % 2).catch(() => write(0)));
    const database = await openLibraryDatabase({ url: postgres.url, file: "" });
    const rows = await database.all<{ version: number; code: string }>(
      "SELECT version, code FROM wireweave_versions WHERE wireframe_id = ?",
      [id],
    );
    await database.close();
    const stored = new Map(rows.map(({ version, code }) => [version, code]));
    bench.report({
      measure: `Writes lost of ${acknowledged.length}, when one of two copies is killed`,
      value: acknowledged.filter(([version, code]) => stored.get(version) !== code).length,
      unit: "",
      atMost: 0,
    });
  } finally {
    agent.destroy();
    await Promise.all(copies.map(({ stop }) => stop()));
    await postgres.stop();
  }
}
