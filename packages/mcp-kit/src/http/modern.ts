import { createMcpHandler } from "@modelcontextprotocol/server";
import { modernServer } from "../protocol/modern.ts";
import type { Runtime } from "../runtime/runtime.ts";

export function modernHandler(runtime: Runtime) {
  return createMcpHandler(() => modernServer(runtime), { legacy: "reject" });
}
