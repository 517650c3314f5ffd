import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { tempDir } from "@core/tooling/testing";

export const UI = "src/components/ui";
export const PEERS = [
  "@eoria/core",
  "react-native-unistyles",
  "react-native-nitro-modules",
  "react-native-edge-to-edge",
  "react-native-reanimated",
  "react-native-worklets",
  "react-native-svg",
  "lucide-react-native",
];

export const sourceOf = (name, needs = []) =>
  [
    `// ${name} v1`,
    ...needs.map((need) => `import "@/components/ui/${need}"`),
    "",
    "export const styleRecipe = {",
    "  gap: 1,",
    "  radius: 2,",
    "  size: 3,",
    "}",
    "export function createStyled() {}",
    "",
  ].join("\n");

export function item(name, needs = [], more = {}) {
  const { type = "registry:ui" } = more as { type?: string };
  const target = `components/${type === "registry:ui" ? "ui" : "blocks"}/${name}.tsx`;
  return {
    name,
    type,
    description: `The ${name}.`,
    registryDependencies: needs,
    files: [{ path: `registry/${name}.tsx`, type, target, content: sourceOf(name, needs) }],
    ...more,
  };
}

export const starterItems = () => [
  item("text"),
  item("tabs", ["text"]),
  item("badge", ["text"]),
  item("button", ["text"], { dependencies: ["expo-haptics"] }),
  item("sign-in", ["button", "text"], { type: "registry:block" }),
];

export async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** A registry on loopback. Change `pages` to change what it serves, or set `intercept` to answer first. */
export async function mockRegistry(items = starterItems(), catalogue = "index.json") {
  const pages = new Map<string, unknown>([
    ["/llms.txt", "# Docs\n"],
    ["/start/theming.md", "# Theming\n"],
  ]);
  for (const each of items) pages.set(`/r/${each.name}.json`, each);
  pages.set(
    `/r/${catalogue}`,
    JSON.stringify({
      name: "mock",
      items: items.map((each) => ({ ...each, files: each.files.map((file) => ({ ...file, content: undefined })) })),
    }),
  );
  const { origin, stop } = await serve(async (request, response) => {
    if (await registry.intercept(request, response)) return;
    const page = pages.get(new URL(request.url, origin).pathname);
    response.writeHead(page ? 200 : 404).end(typeof page === "string" ? page : JSON.stringify(page));
  });
  const registry = {
    url: `${origin}/r`,
    pages,
    stop,
    intercept: (_request, _response): unknown => false,
    edit(name, from, to) {
      const [file] = pages.get(`/r/${name}.json`).files;
      file.content = file.content.replace(from, to);
    },
  };
  return registry;
}

/** A folder of files. An object is written as JSON. */
export function folder(files = {}, root = tempDir()) {
  const made = {
    root,
    has: (path) => existsSync(join(root, path)),
    read: (path) => readFileSync(join(root, path), "utf8"),
    json: (path) => JSON.parse(made.read(path)),
    write(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
    },
    edit: (path, from, to) => made.write(path, made.read(path).replace(from, to)),
    snapshot: () =>
      readdirSync(root, { recursive: true })
        .sort()
        .map((path) => [path, statSync(join(root, path)).isFile() && made.read(path)]),
  };
  for (const [path, content] of Object.entries(files)) if (content !== undefined) made.write(path, content);
  return made;
}

export const manifest = (...packages) => ({
  dependencies: Object.fromEntries(["expo", ...packages].map((name) => [name, "^53.0.0"])),
});

export const expoApp = (files = {}) =>
  folder({
    "package.json": manifest(...PEERS, "expo-haptics"),
    "tsconfig.json": { extends: "expo/tsconfig.base", compilerOptions: { strict: true } },
    "src/app/_layout.tsx": 'import { Stack } from "expo-router";\n',
    ...files,
  });
