import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { listen, runBin, start } from "@core/tooling/testing";

/** The servers of one checkout, with their project and their data in `root`, and a registry of one component. */
export async function openWorld(checkout, root, databaseUrl) {
  const env = { MCP_KIT_DATA_DIR: join(root, "data"), MCP_KIT_DATABASE_URL: databaseUrl };
  const options = (name) => ({
    folder: join(checkout, name === "wireweave-api" ? "apps" : "packages/servers", name),
    cwd: root,
    env,
  });
  const registry = createServer(({ url }, response) => {
    const file = { path: "button.tsx", type: "registry:ui", target: "components/ui/button.tsx", content: world.button };
    const item = { name: "button", type: "registry:ui", files: [file] };
    response.end(JSON.stringify(url.endsWith("/button.json") ? item : { name: "mock", items: [item] }));
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${registry.address().port}`;
  const sessions = new Map();
  let api;
  const world = {
    button: "one\ntwo\nthree\nfour\nfive\n",
    registry: `${origin}/r`,
    portable: (text) => text.replaceAll(root, "<root>").replaceAll(origin, "<registry>"),
    local: (text) => text.replaceAll("<root>", root).replaceAll("<registry>", origin),
    read: (path) => readFileSync(join(root, path), "utf8"),
    write(path, contents) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), contents);
    },
    async run(name, ...args) {
      const { code, stdout, stderr } = await runBin(args, options(name));
      if (code !== 0) throw new Error(stderr);
      return stdout.trim();
    },
    async ask(name, tool, args) {
      const flags = name === "eoria" ? ["--registry", world.registry] : [];
      if (!sessions.has(name)) sessions.set(name, await start({ ...options(name), args: flags }));
      const { json, text, isError } = await sessions.get(name).call(tool, args);
      if (isError) throw new Error(`${tool}: ${text}`);
      return json;
    },
    async fetch(path, init) {
      api ??= await listen(options("wireweave-api"));
      return fetch(api.url + path, init);
    },
    async close() {
      for (const session of sessions.values()) await session.close();
      await api?.stop();
      registry.close().closeAllConnections();
    },
  };
  return world;
}
