import { spawnSync } from "node:child_process";
import type { Session, StartOptions } from "../testing/client.ts";
import type { PeerName } from "./peers.ts";

export { installed } from "./peers.ts";

export interface Figure {
  measure: string;
  value: number;
  unit: string;
  /** The published figure of the server that this one replaces. */
  original?: number | string;
  atMost?: number;
  atLeast?: number;
}

export interface Bench {
  /** Starts this server's built bin in a bare environment. It is closed when the measures end. */
  start(options?: StartOptions): Promise<Session>;
  /** Starts another maker's server from npm, to compare with. */
  startPeer(name: PeerName, options?: StartOptions): Promise<Session>;
  /** The median time of `subject` over that of `baseline`, run alternately after a warm-up. */
  ratio(subject: () => unknown, baseline: () => unknown, runs?: number): Promise<number>;
  report(figure: Figure): void;
}

export function defineBench(measures: (bench: Bench) => Promise<void>) {
  return measures;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The floor of the ratios. It gets no variables, because some of them slow Node's start. */
export const bareNode = () => spawnSync(process.execPath, ["-e", "0"], { env: {} });

/** A call that throws when the tool fails, so that a quick refusal is never timed as the work. */
export async function succeeding(mcp: Session, name: string, args: Record<string, unknown>) {
  const answer = await mcp.call(name, args);
  if (answer.isError) throw new Error(answer.text);
  return answer;
}

/** How many milliseconds `work` takes. */
export async function time(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function ratio(subject: () => unknown, baseline: () => unknown, runs = 15): Promise<number> {
  const warmUps = Math.min(5, Math.ceil(runs / 3));
  const times: [number[], number[]] = [[], []];
  for (let run = -warmUps; run < runs; run++) {
    for (const [side, work] of [subject, baseline].entries()) {
      const ms = await time(work);
      if (run >= 0) times[side]?.push(ms);
    }
  }
  return median(times[0]) / median(times[1]);
}
