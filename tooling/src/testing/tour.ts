import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Answer } from "./client.ts";
import { tempDir } from "./folders.ts";
import type { ProcessOptions } from "./process.ts";

export type TourCall = (
  name: string,
  args?: Record<string, unknown>,
  expected?: { fails?: boolean },
) => Promise<Answer>;
type Setting = Pick<ProcessOptions, "env" | "args" | "cwd"> & { stop?(): unknown };

/**
 * A walk through every tool of a server. The smoke, contract and fuzz suites each watch it for something else.
 * `size` is 1 for them. The benchmark also gives a larger one, by which the tour multiplies its inputs and stores.
 */
export interface Tour {
  /** Sets up files and loopback mocks in an empty folder, and says how to start the server. */
  prepare?(folder: string, size: number): Promise<Setting> | Setting;
  /** A call that fails, or does not where `fails` is set, ends the tour. */
  run(call: TourCall, folder: string, size: number): Promise<void>;
  /** The tool that does the server's main work. The benchmark times its first call of the tour, from the spawn. */
  firstAnswer?: string;
  /** Arguments, by tool, that fuzzing must leave as they are, such as how long to wait for a person. */
  pinned?: Record<string, Record<string, unknown>>;
  /** Lines that a tool must write to stderr, such as the address of a question. Any other line is a fault. */
  announces?: RegExp;
}

export function defineTour(tour: Tour): Tour {
  return tour;
}

/** What `make` gives for each number from 1 up to, but without, `size`: nothing in a test. */
export function extra<Item>(size: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: size - 1 }, (_, index) => make(index + 1));
}

export async function prepareTour(packageFolder: string, size = 1) {
  const tour: Tour = (await import(pathToFileURL(join(packageFolder, "test/tour.ts")).href)).default;
  const folder = tempDir();
  const { stop, ...options } = (await tour.prepare?.(folder, size)) ?? {};
  return {
    options: { cwd: folder, ...options } as ProcessOptions,
    folder,
    firstAnswer: tour.firstAnswer,
    pinned: tour.pinned ?? {},
    unexpected: (stderr: string) => stderr.split("\n").filter((line) => line && !tour.announces?.test(line)),
    stop: async () => stop?.(),
    /** Gives the calls that were made. */
    async run(call: (name: string, args: Record<string, unknown>) => Promise<Answer>) {
      const made: { name: string; args: Record<string, unknown>; answer: Answer }[] = [];
      await tour.run(
        async (name, args = {}, { fails = false } = {}) => {
          const answer = await call(name, args);
          if (answer.isError !== fails)
            throw new Error(`${name} ${fails ? "should have failed" : "failed"}: ${answer.text.slice(0, 1000)}`);
          made.push({ name: name.replaceAll(".", "_"), args, answer });
          return answer;
        },
        folder,
        size,
      );
      return made;
    },
  };
}
