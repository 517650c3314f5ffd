import { runBin, start } from "@core/tooling/testing";
import { onTestFinished, vi } from "vitest";
import { expoApp, mockRegistry } from "./world.ts";

vi.setConfig({ testTimeout: 90_000 });

export const cli = (cwd, ...args) => runBin(args, { cwd, bin: "eoria" });

export async function connect(options) {
  const mcp = await start(options);
  onTestFinished(() => mcp.close());
  return mcp;
}

export async function registryOf(...args) {
  const registry = await mockRegistry(...args);
  onTestFinished(() => registry.stop());
  return registry;
}

/** A configured app, its registry, and a client of a server that was started in it. */
export async function project({ items = undefined, files = {}, env = {} } = {}) {
  const registry = await registryOf(items);
  const app = expoApp({ "eoria.json": { registry: registry.url }, ...files });
  const mcp = await connect({ cwd: app.root, env });
  const tool =
    (name) =>
    (names?, more = {}) =>
      mcp.call(`${name}_components`, { names, ...more });
  return { registry, app, mcp, add: tool("add"), update: tool("update"), remove: tool("remove") };
}
