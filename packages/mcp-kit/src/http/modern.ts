import { createMcpHandler } from "@modelcontextprotocol/server";
import { modernServer } from "../protocol/modern.ts";
import { Rounds } from "../protocol/rounds.ts";
import type { Runtime } from "../runtime/runtime.ts";

export function modernHandler(runtime: Runtime) {
  const rounds = new Rounds();
  return createMcpHandler(() => modernServer(runtime, rounds), { legacy: "reject" });
}
