import { resolve } from "node:path";
import { serverFolders } from "./workspace.ts";

const [command = "", ...args] = process.argv.slice(2);
const here = process.cwd();
const named = serverFolders().filter((folder) => folder === here || args.some((name) => folder.endsWith(name)));
/** A command works on the servers that it names or is run inside; otherwise on all of them. */
const servers = named.length > 0 ? named : serverFolders();

const COMMANDS: Record<string, () => Promise<unknown>> = {
  build: async () => (await import("./build/build.ts")).build(here),
  docs: async () => (await import("./docs/generate.ts")).generateDocs(servers, { check: args.includes("--check") }),
  smoke: async () => (await import("./suites.ts")).runSuites(here, ["smoke"], args),
  conformance: async () => (await import("./suites.ts")).runSuites(here, ["contract", "fuzz", "official"], args),
  bench: async () =>
    (await import("./bench/run.ts")).runBenchmarks(servers, {
      isWhole: named.length === 0,
    }),
  "bench-tools": async () =>
    (await import("./bench/every-tool.ts")).timeEveryTool(
      servers,
      args
        .find((word) => word.startsWith("--over="))
        ?.slice("--over=".length)
        .split(","),
    ),
  version: async () => (await import("./release/version.ts")).versionPackages(),
  unpublished: async () => console.log(JSON.stringify((await import("./release/publish.ts")).unpublished())),
  publish: async () =>
    console.log((await import("./release/publish.ts")).publish(resolve(args[0] ?? "."), args.slice(1))),
  pin: async () => (await import("./release/surface.ts")).recordSurfaces(),
  rehearse: async () => (await import("./release/rehearse.ts")).rehearse(),
  hosts: async () => (await import("./hosts/check.ts")).checkHosts(),
  rescope: async () => (await import("./release/rescope.ts")).rescope(...args),
};

const run = COMMANDS[command];
if (run) await run();
else {
  console.error(`Usage: repo ${Object.keys(COMMANDS).join("|")}`);
  process.exitCode = 2;
}
