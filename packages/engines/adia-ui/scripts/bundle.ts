import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import type { BrowserKit } from "../src/types.ts";
import { packageDir, readText } from "./emit.ts";

const components = packageDir("@adia-ai/web-components");
const modules = packageDir("@adia-ai/web-modules");
const phosphor = fileURLToPath(new URL("../node_modules/@phosphor-icons/core", import.meta.url));

const ENTRY = [
  ...["core/provider.js", "components/index.js", "traits/index.js"].map((file) => join(components, file)),
  ...["shell", "chat", "editor", "simple", "theme"].map((cluster) => join(modules, cluster, "index.js")),
]
  .map((file) => `import ${JSON.stringify(file)};`)
  .concat(
    `export { UIElement, signal, computed, effect, html } from "./core/element.js";`,
    `export { defineIfFree } from "./core/register.js";`,
    `export { installIconLoaders } from "./core/icons.js";`,
  )
  .join("\n");

/** Empties the A2UI runtime, which has no licence, and the icon loader, which falls back on a CDN. */
const withoutRuntime: Plugin = {
  name: "without-runtime",
  setup(bundler) {
    bundler.onResolve({ filter: /a2ui-runtime$|runtime\/a2ui-root$|icons-phosphor\.js$/ }, ({ path }) => ({
      path,
      namespace: "empty",
    }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "export const registry = new Map();" }));
  },
};

function noticeOf(folder: string): string {
  const { name, version, license = "MIT, as its README states" } = JSON.parse(readText(join(folder, "package.json")));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}: ${license}\n${file ? `\n${readText(join(folder, file)).trim()}\n` : ""}`;
}

function readIcons(weight: string): Record<string, string> {
  const folder = join(phosphor, "assets", weight);
  const nameOf = (file: string) => file.replace(new RegExp(`(-${weight})?\\.svg$`), "");
  return Object.fromEntries(readdirSync(folder).map((file) => [nameOf(file), readText(join(folder, file))]));
}

export async function bundleKit(): Promise<BrowserKit> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: ENTRY, resolveDir: components },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    // Some files that define elements are not listed under the package's `sideEffects`.
    ignoreAnnotations: true,
    logLevel: "error",
    plugins: [withoutRuntime],
  });
  const script = outputFiles[0]?.text ?? "";
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const regular = readIcons("regular");
  const quoted = new Set(script.match(/(?<=["'`])[a-z][a-z-]*(?=["'`])/g));
  return {
    script,
    css: [join(components, "dist/web-components.min.css"), join(modules, "dist/web-modules.min.css")]
      .map(readText)
      .join("\n"),
    icons: { regular, fill: readIcons("fill"), bold: readIcons("bold") },
    builtInIcons: Object.keys(regular).filter((name) => quoted.has(name)),
    notices: [...new Set([...folders.map((folder) => resolve(folder)), phosphor].map(noticeOf))].join("\n---\n\n"),
  };
}
