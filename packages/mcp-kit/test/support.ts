import { fileURLToPath } from "node:url";
import { runBin, start } from "@core/tooling/testing";
import { HANDSHAKE, openWire } from "@core/tooling/testing/wire";

export const folder = fileURLToPath(new URL("fixture", import.meta.url));
export const startFixture = (options = {}) => start({ folder, ...options });
export const runFixture = (args, options = {}) => runBin(args, { folder, ...options });

export async function greetedWire(options = {}) {
  const wire = openWire({ folder, ...options });
  await wire.request("initialize", HANDSHAKE);
  return wire;
}

export const toolCall = (id, name, args = {}, more = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args, ...more },
});
