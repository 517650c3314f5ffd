import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside } from "./inside.ts";

interface Limits {
  /** Nothing outside this folder is looked at. */
  boundary?: string;
  /** The search ends at the folder that holds `.git`. */
  withinRepository?: boolean;
}

/** The nearest folder, from `start` upwards, that holds `marker`. */
export function findUp(start: string, marker: string, limits: Limits = {}): string | undefined {
  if (!isInside(start, limits.boundary)) return undefined;
  if (existsSync(join(start, marker))) return start;
  const isTop = dirname(start) === start || (limits.withinRepository && existsSync(join(start, ".git")));
  return isTop ? undefined : findUp(dirname(start), marker, limits);
}
