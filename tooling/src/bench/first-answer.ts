import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { start } from "../testing/client.ts";
import { isolated, type ProcessOptions } from "../testing/process.ts";
import { prepareTour } from "../testing/tour.ts";
import { bareNode, type Figure, median, time } from "./bench.ts";
import { peer } from "./peers.ts";
import { startOnce } from "./start-up.ts";

const RUNS = 21;
const PEER_CALL = { name: "search_nodes", arguments: { query: "tides" } };

/** What a user waits for: from the spawn, through the handshake and the list, to the answer of the server's main tool. */
export async function measureFirstAnswer(folder: string): Promise<Figure[]> {
  const keptCode = join(folder, "node_modules/.cache/code");
  const forgetCode = () => rmSync(keptCode, { recursive: true, force: true });
  forgetCode();
  const tour = await prepareTour(folder);
  const options = { ...tour.options, folder };
  const guide = await start(options);
  const first = (await tour.run(guide.call)).find(({ name }) => name === tour.firstAnswer);
  await guide.close();
  if (!first) throw new Error(`The tour of ${folder} names no firstAnswer that it calls.`);

  const { name, args } = first;
  const timed = async (given: ProcessOptions, call: object) => (await startOnce(isolated(given), call)).ms;
  const ours = { ...options, env: { ...options.env, MCP_KIT_DATA_DIR: guide.dataDir } };
  const theirs = peer("@modelcontextprotocol/server-memory");
  const [floors, own, peers]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    floors.push(await time(bareNode));
    own.push(await timed(ours, { name, arguments: args }));
    peers.push(await timed(theirs, PEER_CALL));
  }
  const fresh: number[] = [];
  for (let run = existsSync(keptCode) ? 0 : RUNS; run < RUNS; run++) {
    forgetCode();
    fresh.push((await timed(ours, { name, arguments: args })) / (await timed(theirs, PEER_CALL)));
  }
  await tour.stop();
  return [
    { measure: `First answer (\`${name}\`)`, value: median(own) / median(floors), unit: "x node -e 0" },
    {
      measure: "The same, over server-memory's",
      value: median(own) / median(peers),
      unit: "x",
      atMost: name === "generate_ui" ? 0.7 : 0.6,
    },
    ...(fresh.length > 0 ? [{ measure: "The same, with no compiled code kept", value: median(fresh), unit: "x" }] : []),
  ];
}
