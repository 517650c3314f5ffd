import { start } from "../testing/client.ts";
import { prepareTour } from "../testing/tour.ts";
import { bareNode, type Figure, median, time } from "./bench.ts";

const RUNS = 9;

/** The SDK and the engine load on the first call, so the start figure alone would hide what they cost. */
export async function measureFirstCall(folder: string): Promise<Figure> {
  const tour = await prepareTour(folder);
  const options = { ...tour.options, folder };
  const guide = await start(options);
  const { tools } = await guide.client.listTools();
  const reads = new Set(tools.filter((tool) => tool.annotations?.readOnlyHint).map((tool) => tool.name));
  const first = (await tour.run(guide.call)).find(({ name, answer }) => reads.has(name) && !answer.isError);
  await guide.close();
  if (!first) throw new Error(`The tour of ${folder} makes no read-only call.`);

  const [calls, floors]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    floors.push(await time(bareNode));
    const server = await start({ ...options, env: { ...options.env, MCP_KIT_DATA_DIR: guide.dataDir } });
    calls.push(await time(() => server.call(first.name, first.args)));
    await server.close();
  }
  await tour.stop();
  return {
    measure: `The first call after that (\`${first.name}\`), over \`node -e 0\``,
    value: median(calls) / median(floors),
    unit: "x",
  };
}
