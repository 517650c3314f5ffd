import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// These run inside the page, so they are kept as text that no later bundler rewrites.
const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });

function keep(name: string, source: string): void {
  writeFileSync(new URL(`${name}.js`, generated), `export default ${JSON.stringify(source)};\n`);
  writeFileSync(new URL(`${name}.d.ts`, generated), "declare const source: string;\nexport default source;\n");
}

function bundle(entry: string, globalName?: string): string {
  const entryPoints = [fileURLToPath(new URL(`../src/in-page/${entry}.ts`, import.meta.url))];
  const { outputFiles } = buildSync({ entryPoints, globalName, bundle: true, minify: true, write: false });
  return outputFiles[0]?.text ?? "";
}

keep("axe", readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
keep("probe", `(() => {${bundle("install", "probe")}probe.install()})()`);
keep("clipped", `(() => {${bundle("clipped", "found")}return found.clipped()})()`);
