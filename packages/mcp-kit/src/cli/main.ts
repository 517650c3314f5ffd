import { withBuiltSchemas } from "../arguments/listed.ts";
import { binName, type ServerDefinition } from "../definition/server.ts";
import { describeFailure } from "../result/failure.ts";
import { Secrets } from "../result/secrets.ts";
import { httpSettings } from "../runtime/kit-settings.ts";
import { Runtime } from "../runtime/runtime.ts";
import { Settings } from "../runtime/settings.ts";
import { serveStdio } from "../stdio/serve.ts";
import { takeFlags } from "./flags.ts";

/** How long the writes in flight may hold up an exit. */
const SHUTDOWN_LIMIT_MS = 30_000;

export interface MainOptions {
  /** The words after the bin's name. Default: those of this process. */
  argv?: string[];
  /** Words that come before them to reach this server, where one bin holds several. `init` writes them. */
  launch?: string[];
}

/** The whole of a server's bin. It ends the process. */
export async function main(server: ServerDefinition, { argv = process.argv.slice(2), launch = [] }: MainOptions = {}) {
  // A reader such as `head` may leave early.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  let exitCode: number;
  try {
    const isCommand = argv[0] === "call" || takeFlags(server, argv).words.length > 0;
    exitCode = isCommand
      ? await (await import("./commands.ts")).runCommand(server, argv, launch)
      : await serve({ ...server, tools: withBuiltSchemas(server.tools) }, argv);
  } catch (error) {
    const { code, message } = describeFailure(error);
    const secrets = new Secrets();
    for (const secret of new Settings(server, process.env, {}).secrets()) secrets.add(secret);
    const detail = code === "INTERNAL_ERROR" && process.env.MCP_KIT_DEBUG ? `\n${(error as Error).stack}` : "";
    console.error(secrets.fromFailure(`${binName(server)}: ${message}${detail}`));
    exitCode = code === "USAGE" ? 2 : 1;
  }
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))),
  );
  process.exit(exitCode);
}

async function serve(server: ServerDefinition, argv: string[]): Promise<number> {
  const { flags } = takeFlags(server, argv);
  const overHttp =
    "http" in flags ||
    "port" in flags ||
    new Settings(server, process.env, flags).read(httpSettings.transport) === "http";
  const runtime = new Runtime(server, overHttp ? "http" : "stdio", { flags });
  // One stray rejection in a dependency must not take every session down.
  process.on("unhandledRejection", (error) => runtime.explain(error));
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(signal, () => {
        setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
        resolve();
      });
    }
  });

  if (overHttp) {
    const { url, stop } = await (await import("../http/serve.ts")).serveHttp(runtime);
    runtime.log(`listening on ${url}`);
    await signalled.then(stop);
  } else {
    const { finished, stop } = serveStdio(runtime);
    await Promise.race([finished, signalled.then(stop)]);
  }
  return 0;
}
