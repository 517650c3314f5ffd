import { serverFolders } from "./workspace.ts";

const [command = "", ...args] = process.argv.slice(2);
const here = process.cwd();
/** Inside a server's folder a command works on that server; anywhere else, on all of them. */
const servers = serverFolders().includes(here) ? [here] : serverFolders();

const COMMANDS: Record<string, () => Promise<unknown>> = {
  build: async () => (await import("./build/build.ts")).build(here),
  docs: async () => (await import("./docs/generate.ts")).generateDocs(servers, { check: args.includes("--check") }),
  smoke: async () => (await import("./suites.ts")).runSuites(here, ["smoke"], args),
  conformance: async () => (await import("./suites.ts")).runSuites(here, ["contract", "fuzz", "official"], args),
  bench: async () => (await import("./bench/run.ts")).runBenchmarks(servers, { write: args.includes("--write") }),
};

const run = COMMANDS[command];
if (run) await run();
else {
  console.error(`Usage: repo ${Object.keys(COMMANDS).join("|")}`);
  process.exitCode = 2;
}
