import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Message } from "../protocol/message.ts";
import { modernServer } from "../protocol/modern.ts";
import { Rounds } from "../protocol/rounds.ts";
import type { Runtime } from "../runtime/runtime.ts";

export function connectModern(runtime: Runtime, transport: object): void {
  const rounds = new Rounds();
  serveStdio(() => modernServer(runtime, rounds), { transport: transport as never });
}

/** Answers on a connection of its own, because a client that probes may still go on with `initialize`. */
export function answerProbe(runtime: Runtime, probe: Message): Promise<object> {
  return new Promise((resolve) => {
    const transport = {
      onmessage: (_message: Message) => {},
      start: async () => transport.onmessage(probe),
      send: async (reply: object) => resolve(reply),
      close: async () => {},
    };
    connectModern(runtime, transport);
  });
}
