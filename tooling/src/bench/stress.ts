import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { start } from "../testing/client.ts";
import { descendants, waitUntilGone } from "../testing/process-tree.ts";
import { prepareTour } from "../testing/tour.ts";
import type { Figure } from "./bench.ts";

const CLIENTS = 50;
const CALLS = 10_000;
const CALLS_A_VISIT = 20;
const QUICK_MS = 25;
const TOKEN = "benchmark-token";
/** The resident size rises and falls by a third between collections, so a leak shows only in what survives one. */
const REPORT_LIVE_MEMORY = `process.on("SIGUSR2", () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.error("live-bytes", heapUsed + external);
});`;

/** After the tour, 50 HTTP clients come, repeat its quick read-only calls, and go. */
export async function measureStress(folder: string): Promise<Figure[]> {
  const tour = await prepareTour(folder);
  const env = {
    ...tour.options.env,
    NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(REPORT_LIVE_MEMORY)}`,
    MCP_KIT_TOKEN: TOKEN,
    MCP_KIT_MAX_SESSIONS: "100",
    MCP_KIT_PROJECT_DIR: tour.folder,
  };
  const server = await start({ ...tour.options, folder, env, http: true });
  const { tools } = await server.client.listTools();
  const repeatable: { name: string; args: Record<string, unknown> }[] = [];
  for (const call of await tour.run(server.call)) {
    if (!tools.find(({ name }) => name === call.name)?.annotations?.readOnlyHint || call.name in tour.pinned) continue;
    const started = performance.now();
    if (!(await server.call(call.name, call.args)).isError && performance.now() - started < QUICK_MS)
      repeatable.push(call);
  }

  let made = 0;
  let failed = 0;
  const visits = async (until: number) => {
    while (made < until) {
      const client = new Client({ name: "visitor", version: "1.0.0" });
      const transport = new StreamableHTTPClientTransport(new URL(server.url ?? ""), {
        requestInit: { headers: { Authorization: `Bearer ${TOKEN}` } },
      });
      await client.connect(transport);
      for (let count = 0; count < CALLS_A_VISIT && made < until; count++) {
        const { name = "", args } = repeatable[made++ % repeatable.length] ?? {};
        if ((await client.callTool({ name, arguments: args })).isError) failed++;
      }
      await transport.terminateSession();
      await client.close();
    }
  };
  const memoryAfter = async (calls: number) => {
    await Promise.all(Array.from({ length: CLIENTS }, () => visits(calls)));
    const seen = server.stderr().length;
    const report = () => /live-bytes (\d+)\n/.exec(server.stderr().slice(seen))?.[1];
    process.kill(server.pid, "SIGUSR2");
    while (!report()) await sleep(20);
    return Number(report());
  };
  const halfway = await memoryAfter(CALLS / 2);
  const atEnd = await memoryAfter(CALLS);
  const children = descendants(server.pid);
  await server.close();
  await tour.stop();
  return [
    {
      measure: "Stress: live memory after 10,000 calls, over 5,000",
      value: atEnd / halfway,
      unit: "x",
      atMost: 1.1,
    },
    {
      measure: "Stress: failed calls and processes left behind",
      value: failed + (await waitUntilGone(children)).length,
      unit: "",
      atMost: 0,
    },
  ];
}
