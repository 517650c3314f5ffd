import { createInterface } from "node:readline";
import { type ProcessOptions, spawnBin } from "./process.ts";

export const HANDSHAKE = {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "tests", version: "1.0.0" },
};
export const MODERN_META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** The bin over raw lines, for what an SDK client would hide or refuse to send. */
export function openWire(options: ProcessOptions = {}) {
  const running = spawnBin(options);
  const { child, output, exited } = running;
  const received: ReturnType<typeof JSON.parse>[] = [];
  const lines = createInterface({ input: child.stdout }).on("line", (line) => received.push(JSON.parse(line)));
  let lastId = 0;

  const send = (message: unknown) =>
    child.stdin.write(`${typeof message === "string" ? message : JSON.stringify(message)}\n`);
  const next = (matches: (message: (typeof received)[number]) => boolean) =>
    new Promise<(typeof received)[number]>((resolve, reject) => {
      const look = () => {
        const found = received.find(matches);
        if (found) resolve(found);
        else lines.once("line", look);
      };
      look();
      exited.then((code) => reject(new Error(`The server exited with ${code}: ${output.stderr}`)));
    });
  const request = (method: string, params?: unknown) => {
    const id = `r${++lastId}`;
    send({ jsonrpc: "2.0", id, method, params });
    return next((message) => message.id === id);
  };
  const end = () => {
    child.stdin.end();
    return exited;
  };
  return { ...running, received, send, next, request, end };
}
