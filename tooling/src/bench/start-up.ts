import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { tempDir } from "../testing/folders.ts";
import { residentMegabytes } from "../testing/process-tree.ts";
import { HANDSHAKE } from "../testing/wire.ts";
import { binPath } from "../workspace.ts";
import { median } from "./bench.ts";

const RUNS = 21;

/** Spawn to the tools/list reply, over `node -e 0`, with only PATH and HOME set: more variables raise the floor. */
export async function measureStartUp(folder: string, args: string[] = []) {
  const env = { PATH: process.env.PATH, HOME: tempDir() };
  const floors: number[] = [];
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await once(spawn(process.execPath, ["-e", "0"], { env }), "exit");
    floors.push(performance.now() - started);
    runs.push(await startOnce({ args: [binPath(folder), ...args], env, cwd: env.HOME }));
  }
  const tools = runs[0]?.tools ?? [];
  const listBytes = tools.reduce(
    (sum, { name, description, inputSchema }) =>
      sum + Buffer.byteLength(JSON.stringify({ name, description, inputSchema })),
    0,
  );
  return {
    ratio: median(runs.map((run) => run.ms)) / median(floors),
    megabytes: median(runs.map((run) => run.megabytes)),
    tools: tools.length,
    listBytes,
  };
}

/** The clock stops at the list, or at the answer to `call`. */
export async function startOnce(
  { args, env, cwd }: { args: string[]; env: NodeJS.ProcessEnv; cwd: string },
  call?: object,
) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, cwd });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  send({ id: 1, method: "initialize", params: HANDSHAKE });
  await replies.next();
  send({ method: "notifications/initialized" });
  send({ id: 2, method: "tools/list" });
  const { value } = await replies.next();
  if (call) send({ id: 3, method: "tools/call", params: call });
  const answer = call && (await replies.next()).value;
  const ms = performance.now() - started;
  const megabytes = residentMegabytes(child.pid ?? 0);
  child.stdin.end();
  await once(child, "exit");
  if (answer && (JSON.parse(answer).result?.isError ?? "error" in JSON.parse(answer))) throw new Error(answer);
  return { ms, megabytes, tools: JSON.parse(value).result.tools as Record<string, unknown>[] };
}
