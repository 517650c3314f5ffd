import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadServer } from "../docs/generate.ts";
import { prepareTour } from "../testing/tour.ts";
import { bareNode, median, time } from "./bench.ts";
import { INTERFACES } from "./interfaces.ts";

const SIZES = { small: 1, large: 200 };
const REPEATS = 3;

interface Timing {
  ms: number;
  /** The arguments of each call. */
  args: unknown[];
}

/** Runs the tour once through one interface, and gives each tool's slowest call. */
async function timeTour(folder: string, way: string, size: number, reads: Set<string>) {
  const tour = await prepareTour(folder, size);
  const caller = await INTERFACES[way]?.({ ...tour.options, folder });
  const timings = new Map<string, Timing>();
  try {
    if (!caller) return undefined;
    await tour.run(async (name, args) => {
      const timed = async () => {
        const started = performance.now();
        const answer = await caller.call(name, args);
        return { answer, ms: answer.ms ?? performance.now() - started };
      };
      const { answer, ms: first } = await timed();
      const repeats: number[] = [];
      // A command starts afresh each time, and a write cannot be repeated.
      while (way !== "command" && reads.has(name) && repeats.length < REPEATS) repeats.push((await timed()).ms);
      const ms = repeats.length > 0 ? median(repeats) : first;
      const earlier = timings.get(name) ?? { ms: 0, args: [] };
      timings.set(name, { ms: Math.max(ms, earlier.ms), args: [...earlier.args, args] });
      return answer;
    });
    return timings;
  } finally {
    await caller?.close();
    await tour.stop();
  }
}

export function assertAllTimed(server: string, tools: string[], timed: Iterable<string>): void {
  const missing = new Set(tools);
  for (const name of timed) missing.delete(name);
  if (missing.size > 0) throw new Error(`${server}'s test/tour.ts has no input for ${[...missing].join(", ")}.`);
}

/** Prints the time of every tool that the servers list, through every interface, at both sizes. */
export async function timeEveryTool(folders: string[], ways = Object.keys(INTERFACES)): Promise<void> {
  const unknown = ways.find((way) => !(way in INTERFACES));
  if (unknown !== undefined) throw new Error(`--over takes ${Object.keys(INTERFACES).join(", ")}, not "${unknown}".`);
  console.log(
    `Times are in ms. The large input repeats the main part of the small one, or fills the store, ${SIZES.large} times.\n` +
      `A tool that reads has the median of ${REPEATS} warm calls. A tool that writes (w) and every command are timed once,\n` +
      "so they include loading. = marks a call whose arguments are the same at both sizes, and - an interface that is absent.\n",
  );
  for (const folder of folders) {
    const { tools } = await loadServer(folder);
    const names = tools.map(({ name }) => name);
    const reads = new Set(tools.flatMap(({ name, effect }) => (effect === "read" ? name : [])));
    const columns = new Map<string, Map<string, Timing> | undefined>();
    const floors: number[] = [];
    for (const way of ways) {
      for (const [label, size] of Object.entries(SIZES)) {
        const timings = await timeTour(folder, way, size, reads);
        if (timings) assertAllTimed(basename(folder), names, timings.keys());
        columns.set(`${way}, ${label}`, timings);
        floors.push(await time(bareNode));
      }
    }
    const [small, large] = columns.values();
    const rows = names.map((name) => [
      `${name}${reads.has(name) ? "" : " (w)"}${isDeepStrictEqual(small?.get(name)?.args, large?.get(name)?.args) ? " =" : ""}`,
      ...[...columns.values()].map((column) => {
        const ms = column?.get(name)?.ms;
        return ms?.toFixed(ms < 10 ? 1 : 0) ?? "-";
      }),
    ]);
    const head = ["Tool", ...columns.keys()];
    console.log(`## ${basename(folder)} (\`node -e 0\` took ${median(floors).toFixed(0)} ms)\n`);
    console.log(`${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`);
  }
}
