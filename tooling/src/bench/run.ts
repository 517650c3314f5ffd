import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Session, type StartOptions, start } from "../testing/client.ts";
import { ROOT } from "../workspace.ts";
import { type Bench, type Figure, ratio } from "./bench.ts";
import { peer } from "./peers.ts";
import { measureStartUp } from "./start-up.ts";

const START_TARGET = { ratio: 3.5, megabytes: 55 };
/** Published figures of the servers that ours replace, where they could be measured. */
const ORIGINALS: Record<string, { ratio?: number; megabytes?: number; bytesPerTool?: number }> = {
  wireweave: { ratio: 10.8, megabytes: 81, bytesPerTool: 430 },
  fuaran: { ratio: 12.7, megabytes: 92 },
};
const FIGURES_START = "<!-- figures -->";

export async function runBenchmarks(folders: string[], { write }: { write: boolean }): Promise<void> {
  const sections: string[] = [];
  for (const folder of folders) {
    const section = `### ${basename(folder)}\n\n${table(await measure(folder))}`;
    console.log(`${section}\n`);
    sections.push(section);
  }
  if (!write) return;
  const path = join(ROOT, "docs/benchmarks.md");
  const [method] = (await readFile(path, "utf8")).split(FIGURES_START);
  const machine = `Measured on ${cpus().length} cores (${cpus()[0]?.model.trim()}), ${process.platform} ${process.arch}, Node ${process.versions.node}.`;
  await writeFile(path, `${method}${[FIGURES_START, machine, ...sections].join("\n\n")}\n`);
}

async function measure(folder: string): Promise<Figure[]> {
  const startUp = await measureStartUp(folder);
  const original = ORIGINALS[basename(folder)] ?? {};
  const figures: Figure[] = [
    {
      measure: "Spawn to the tools/list reply, over `node -e 0`",
      value: startUp.ratio,
      unit: "x",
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
      measure: `Name, description and input schema, mean of ${startUp.tools} tools`,
      value: startUp.listBytes / startUp.tools,
      unit: "bytes",
      original: original.bytesPerTool,
      atMost: original.bytesPerTool,
    },
  ];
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

function table(figures: Figure[]): string {
  const rows = figures.map(({ measure, value, unit, original, atMost, atLeast }) => {
    const show = (amount: number | string) => {
      if (typeof amount === "string") return amount;
      const digits = amount.toLocaleString("en-US", {
        maximumFractionDigits: amount < 1 ? 3 : amount < 10 ? 2 : amount < 100 ? 1 : 0,
      });
      return unit === "x" || unit === "%" ? digits + unit : `${digits} ${unit}`.trim();
    };
    const target = atMost !== undefined ? `≤ ${show(atMost)}` : atLeast !== undefined ? `≥ ${show(atLeast)}` : "";
    const isMet = value <= (atMost ?? value) && value >= (atLeast ?? value);
    return `| ${measure} | ${show(value)} | ${original === undefined ? "" : show(original)} | ${target}${isMet ? "" : " **missed**"} |`;
  });
  return ["| Measure | Ours | Original | Target |", "|---|---|---|---|", ...rows].join("\n");
}
