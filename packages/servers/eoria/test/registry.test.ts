import { readFileSync } from "node:fs";
import { sharedPath } from "@core/tooling/testing";
import { expect, onTestFinished, test } from "vitest";
import { connect, project, registryOf } from "./setup.ts";
import { item, serve, UI } from "./world.ts";

test("a mistyped name, a web page, the index and a cycle are each explained", async () => {
  const { registry, add } = await project({
    items: [item("tabs", [], { description: "long ".repeat(9000) }), item("a", ["b"]), item("b", ["a"])],
  });
  expect((await add(["tbas"])).text).toMatch(/Did you mean tabs\?.*tbas\.json answered 404/);
  registry.pages.set("/r/tbas.json", "<!doctype html>");
  expect((await add(["tbas"])).text).toMatch(/Did you mean tabs\?.*gave a web page/);
  expect((await add(["index"])).text).toContain("is not a registry item");
  expect((await add(["a"])).text).toContain("a > b > a");
  expect((await add(["../a"])).text).toContain("is not an item name");
});

test("retries a passing fault, and answers from the cache when the registry stalls or stops", async () => {
  const { registry, mcp, add, update } = await project({ env: { EORIA_TIMEOUT_MS: "1500" } });
  let failures = 2;
  registry.intercept = (_request, response) => failures-- > 0 && response.writeHead(503).end();
  const fresh = (await mcp.call("list_components")).json;
  expect(fresh).not.toHaveProperty("stale");
  await add(["text"]);
  registry.intercept = () => true;
  expect((await mcp.call("list_components")).json).toMatchObject({
    stale: true,
    notes: [expect.stringContaining("no answer within")],
  });
  registry.stop();
  expect((await mcp.call("view_component", { name: "text" })).json.stale).toBe(true);
  expect((await add(["tabs"])).text).toContain("ECONNREFUSED");
  expect((await update()).text).toContain("Nothing was updated");
  expect((await mcp.call("get_project_info")).json).toMatchObject({
    registry: { reachable: false },
    installed: [{ files: [{ status: "unknown" }] }],
  });
});

test("honours the proxy variables in either case, and never shows the proxy's password", async () => {
  const registry = await registryOf();
  const proxy = await serve((_request, response) =>
    response.end('{"items":[{"name":"proxied","type":"registry:ui"}]}'),
  );
  onTestFinished(() => proxy.stop());
  const tunnels = [];
  proxy.server.on("connect", (request, socket) =>
    socket.end(tunnels.push(request.url) && "HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\n\r\n"),
  );
  const list = async (env, url = registry.url) =>
    (await (await connect({ env, args: ["--registry", url] })).call("list_components")).text;
  expect(await list({ http_proxy: proxy.origin })).toContain("proxied");
  expect(await list({ HTTP_PROXY: proxy.origin, NO_PROXY: "127.0.0.1" })).toContain("badge");
  const refused = await list(
    { HTTPS_PROXY: proxy.origin.replace("//", "//me:hunter2@") },
    registry.url.replace("http", "https"),
  );
  expect(refused).toContain(`through the proxy ${proxy.origin}: it answered 502`);
  expect(tunnels[0]).toBe(new URL(registry.url).host);
});

test("reads a shadcn registry, and says what it leaves undone", async () => {
  const content = 'import { cn } from "@/registry/default/lib/utils"\nimport "@/registry/default/ui/label"\n';
  const kit = await registryOf([], "registry.json");
  const files = [
    { path: "registry/ui/card.tsx", type: "registry:ui", content },
    { path: "hooks/use-card.ts", type: "registry:hook", content: "" },
    { path: "c.json", type: "registry:file", target: "~/card.config.json", content: "{}" },
  ];
  kit.pages.set("/r/card.json", {
    name: "card",
    type: "registry:ui",
    files,
    dependencies: ["clsx@^2.1.0"],
    cssVars: { light: {} },
    registryDependencies: [`${kit.url}/label.json`, "button"],
  });
  kit.pages.set("/r/label.json", { name: "label", type: "registry:ui", files: [{ path: "label.tsx", content: "" }] });
  kit.pages.set("/r/registry.json", { items: [kit.pages.get("/r/card.json")] });
  const { app, mcp, add, update } = await project({
    files: {
      ".env.local": "KIT_TOKEN=abc123\n",
      "components.json": {
        aliases: { utils: "@/util/cn" },
        registries: { "@kit": { url: `${kit.url}/{name}.json`, headers: { authorization: "$" + "{KIT_TOKEN}" } } },
      },
    },
  });
  kit.intercept = (request, response) => request.headers.authorization !== "abc123" && response.writeHead(401).end();
  expect((await mcp.call("search_components", { query: "cards", namespace: "@kit" })).json.items[0].name).toBe(
    "@kit/card",
  );
  expect((await add(["@kit/card"])).json).toMatchObject({
    written: [`${UI}/label.tsx`, `${UI}/card.tsx`, "src/hooks/use-card.ts", "card.config.json"],
    installCommand: ["npx", "expo", "install", "clsx@^2.1.0"],
    notApplied: { "@kit/card": [expect.stringContaining("button"), expect.stringContaining("no stylesheet")] },
  });
  expect(app.read(`${UI}/card.tsx`)).toBe('import { cn } from "@/util/cn"\nimport "@/components/ui/label"\n');
  expect((await update()).json.ok).toBe(true);
  expect((await add(["@other/card"])).text).toContain('Add @other to "registries"');

  kit.intercept = () => false;
  const direct = await connect({ cwd: app.root, args: ["--registry", kit.url] });
  expect((await direct.call("view_component", { name: "card" })).json.allRegistryDependencies).toEqual(["label"]);
});

test("contacts no site that the project has not configured", async () => {
  const other = await registryOf();
  other.intercept = () => expect.unreachable();
  const { registry, add } = await project({ items: [item("a", [`${other.url}/text.json`])] });
  expect((await add(["a"])).text).toContain("a site that this project does not use");
  registry.intercept = (_request, response) => response.writeHead(302, { location: `${other.url}/text.json` }).end();
  expect((await add(["a"])).text).toContain("a redirect to");
});

const realIndex = sharedPath("eoria/registry-index.json");

test.skipIf(!realIndex)(
  "the real index installs whole, and each name finds itself (skipped without ../shared)",
  async () => {
    const items = JSON.parse(readFileSync(realIndex, "utf8")).items.map(({ files, ...each }) =>
      item(each.name, each.registryDependencies, each),
    );
    const { app, mcp, add } = await project({ items });
    expect((await add(["date-picker"], { dryRun: true })).json.items).toEqual([
      "text",
      "button",
      "portal",
      "dialog",
      "date-picker",
    ]);
    const names = items.map(({ name }) => name);
    await Promise.all([0, 20, 40, 60].map((start) => add(names.slice(start, start + 20))));
    expect(Object.keys(app.json("eoria.json").installed)).toHaveLength(69);
    for (const query of names) expect((await mcp.call("search_components", { query })).json.items[0].name).toBe(query);
  },
);

test("a null in a registry stands for a field that is left out", async () => {
  const nulls = { title: null, description: null, dependencies: null, registryDependencies: null };
  const { mcp } = await project({ items: [item("text", [], nulls)] });
  expect((await mcp.call("list_components")).json.items).toMatchObject([{ title: "text", description: "" }]);
  expect((await mcp.call("view_component", { name: "text" })).json.dependencies).toEqual([]);
});
