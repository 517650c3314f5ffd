import type { Server as LegacyServer } from "@modelcontextprotocol/sdk/server/index.js";
import { isModern } from "../protocol/message.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LineTransport } from "./line-transport.ts";
import { Opening } from "./opening.ts";

/** After the input ends, reads get this long to answer, which leaves time to exit within two seconds. */
const GRACE_MS = 1500;

export interface Serving {
  /** Resolves when the client has gone and every reply is out. */
  finished: Promise<void>;
  stop(): Promise<void>;
}

export function serveStdio(runtime: Runtime): Serving {
  const { stdin, stdout, stderr } = process;
  // Whatever a dependency prints would break the protocol, so it goes to stderr.
  const originalWrite = stdout.write;
  const write = originalWrite.bind(stdout);
  stdout.write = stderr.write.bind(stderr) as typeof stdout.write;

  let legacy: Promise<LegacyServer> | undefined;
  const connectLegacy = () => {
    legacy ??= import("../protocol/legacy.ts").then(async ({ legacyServer }) => {
      const server = legacyServer(runtime, opening.capabilities, opening.logLevel);
      await server.connect(transport as never);
      return server;
    });
    return legacy;
  };
  const opening: Opening = new Opening(
    runtime,
    (message) => transport.send(message),
    async (request, signal) => {
      const [server, { ask }] = await Promise.all([connectLegacy(), import("../protocol/legacy.ts")]);
      return ask({ sendRequest: server.request.bind(server), signal }, request);
    },
  );
  const transport: LineTransport = new LineTransport(stdin, write, (message) => opening.take(message));
  const connected = transport.firstMessage.then(async (message) => {
    if (isModern(message) && !opening.capabilities) (await import("./modern.ts")).connectModern(runtime, transport);
    else await connectLegacy();
  });

  const stop = async () => {
    stdin.pause();
    await runtime.close();
    // The replies to the calls just ended are a few promise steps behind them.
    await new Promise(setImmediate);
    await new Promise((flushed) => write("", flushed));
    stdout.write = originalWrite;
  };
  const finished = new Promise<void>((resolve, reject) => {
    connected.catch(reject);
    stdout.on("error", () => resolve());
    transport.inputEnded.then(async () => {
      const timer = setTimeout(resolve, GRACE_MS);
      await transport.allAnswered();
      clearTimeout(timer);
      resolve();
    });
  }).then(stop);
  return { finished, stop };
}
