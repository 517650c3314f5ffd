import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Session, type StartOptions, start } from "../testing/client.ts";
import { type Bench, type Figure, ratio } from "./bench.ts";
import { measureFirstAnswer } from "./first-answer.ts";
import { PEER_NAMES, peer } from "./peers.ts";
import { measureStartUp } from "./start-up.ts";
import { measureStress } from "./stress.ts";
import { table } from "./table.ts";

const START_TARGET = { ratio: 3.5, megabytes: 55, bytesPerTool: 620 };
/** Published figures of the servers that ours replace, where they could be measured. */
const ORIGINALS: Record<string, { ratio?: number; megabytes?: number; bytesPerTool?: number }> = {
  wireweave: { ratio: 10.8, megabytes: 81, bytesPerTool: 430 },
  fuaran: { ratio: 12.7, megabytes: 92, bytesPerTool: 794 },
};

/** The whole run adds the peers and the stress test. */
export async function runBenchmarks(folders: string[], { isWhole }: { isWhole: boolean }) {
  const print = (lines: string[]) => console.log(lines.join("\n"));
  const machine = `${cpus().length} cores (${cpus()[0]?.model.trim()}), ${process.platform} ${process.arch}`;
  print([`Measured on ${machine}, Node ${process.versions.node}.`, ""]);
  for (const folder of folders)
    print(table(basename(folder), [...(await measure(folder)), ...(isWhole ? await measureStress(folder) : [])]));
  for (const name of isWhole ? PEER_NAMES : []) {
    const { folder, args, version } = peer(name);
    print(
      table(
        `Peer: ${name} ${version}`,
        (await startFigures(folder, args)).map((figure) => ({ ...figure, atMost: undefined })),
      ),
    );
  }
}

async function startFigures(folder: string, args?: string[]): Promise<Figure[]> {
  const startUp = await measureStartUp(folder, args);
  const original = ORIGINALS[basename(folder)] ?? {};
  return [
    {
      measure: "Spawn to the list of tools",
      value: startUp.ratio,
      unit: "x node -e 0",
      original: original.ratio,
      atMost: START_TARGET.ratio,
    },
    {
      measure: "Memory then",
      value: startUp.megabytes,
      unit: "MB",
      original: original.megabytes,
      atMost: START_TARGET.megabytes,
    },
    {
      measure: `A listed tool, mean of ${startUp.tools}`,
      value: startUp.listBytes / startUp.tools,
      unit: "bytes",
      original: original.bytesPerTool,
      atMost: Math.min(original.bytesPerTool ?? Infinity, START_TARGET.bytesPerTool),
    },
  ];
}

async function measure(folder: string): Promise<Figure[]> {
  const figures = [...(await measureFirstAnswer(folder)), ...(await startFigures(folder))];
  const own = join(folder, "bench/measures.ts");
  if (!existsSync(own)) return figures;

  const sessions: Session[] = [];
  const open = async (options: StartOptions) => {
    const session = await start(options);
    sessions.push(session);
    return session;
  };
  const bench: Bench = {
    ratio,
    report: (figure) => figures.push(figure),
    start: (options) => open({ folder, ...options }),
    startPeer: (name, options) => open({ ...peer(name), ...options }),
  };
  process.chdir(folder);
  try {
    await (await import(pathToFileURL(own).href)).default(bench);
  } finally {
    await Promise.all(sessions.map((session) => session.close()));
  }
  return figures;
}
