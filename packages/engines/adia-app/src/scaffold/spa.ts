import type { Shell } from "../vocabulary.ts";
import { elementFiles, hostPage } from "./element.ts";
import type { Names } from "./names.ts";
import { STARTERS } from "./shells.ts";
import { VENDOR } from "./vendor.ts";
import type { Files } from "./write.ts";

const server = (
  entry: string,
) => `// Serves this folder to this machine only. It takes the first free port from 5173, or the one in PORT.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

const server = createServer(async (request, response) => {
  try {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    if (path === "/") return response.writeHead(302, { location: "/${entry}" }).end();
    // This keeps out both ".." and files such as .env.
    if (/[\\\\/]\\./.test(path)) throw new Error("hidden");
    const file = join(root, path.endsWith("/") ? path + "index.html" : path);
    const body = await readFile(file);
    response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
});
let port = Number(process.env.PORT ?? 5173);
server.on("listening", () => console.log("http://127.0.0.1:" + server.address().port + "/"));
server.on("error", ({ code }) => {
  if (code === "EADDRINUSE" && process.env.PORT === undefined) return server.listen(++port, "127.0.0.1");
  console.error("Port " + port + (code === "EADDRINUSE" ? " is in use" : " cannot be opened (" + code + ")") + ". Set PORT to another.");
  process.exitCode = 1;
});
server.listen(port, "127.0.0.1");
`;

const readme = ({ title, tag }: Names, src: string) => `# ${title}

Run \`npm start\` and open the address that it prints. There is nothing to install or build: edit a file, then reload.
To publish the app, put this folder on any static server.

| Path | Holds |
| --- | --- |
| \`${src}/index.html\` | The page |
| \`${src}/components/${tag}/\` | The first screen: its markup, behaviour and styles |
| \`app/shared/\` | What several screens use |
| \`spec/\`, \`plan/\` | What the app is for, and what comes next |
| \`${VENDOR}/\` | The Adia components, with their licences |
`;

export const entryOf = ({ tag }: Names) => `app/${tag}/src/index.html`;

export function spaFiles(names: Names, shell: Shell): Files {
  const { title, slug, tag } = names;
  const src = `app/${tag}/src`;
  const element = elementFiles(
    names,
    STARTERS[shell](title),
    `import { defineIfFree, UIElement } from "../../../../../${VENDOR}/kit.js";`,
  );
  const head = `<link rel="stylesheet" href="../../../${VENDOR}/kit.css">
<link rel="stylesheet" href="index.css">
<script type="module" src="components/${tag}/${tag}.js"></script>`;
  const manifest = { name: slug, private: true, type: "module", scripts: { start: "node serve.mjs" } };
  return {
    "README.md": readme(names, src),
    "spec/BRIEF.md": `# ${title}\n\n## Who it is for\n\n## What they need to do\n\n## What it leaves out\n`,
    "plan/ROADMAP.md": `# Roadmap\n\n- [ ] Fill in spec/BRIEF.md\n- [ ] Build the first screen in ${src}/components/${tag}/\n- [ ] Run audit_structure and verify_surface\n`,
    "skills/.gitkeep": "",
    "app/shared/.gitkeep": "",
    [entryOf(names)]: hostPage(title, head, `<${tag}></${tag}>`),
    [`${src}/index.css`]: `@import "./components/${tag}/${tag}.css";\n`,
    ...Object.fromEntries(Object.entries(element).map(([file, contents]) => [`${src}/${file}`, contents])),
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "serve.mjs": server(entryOf(names)),
  };
}
