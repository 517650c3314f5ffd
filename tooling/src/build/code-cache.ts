import { readdir, rm, writeFile } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { rollup } from "rollup";
import { build as tsup } from "tsup";

const LOADER = fileURLToPath(new URL("cached-loader.ts", import.meta.url));

/** Turns the ES modules in dist into CommonJS, which alone takes V8's cached code, behind entries of the same names. */
export async function withCodeCache(dist: string, bins: string[], libraries: string[]): Promise<void> {
  const modules = (await readdir(dist)).filter((file) => file.endsWith(".js"));
  const bundle = await rollup({
    input: [...bins, ...libraries].map((name) => join(dist, `${name}.js`)),
    external: (id) => !id.startsWith("./") && !isAbsolute(id),
    treeshake: false,
    // The bins' first line would be a syntax error inside the loader's function.
    plugins: [{ name: "no-shebang", renderChunk: (code) => code.replace(/^#!.*/, "") }],
    logLevel: "silent",
  });
  const { output } = await bundle.write({
    dir: dist,
    format: "cjs",
    exports: "named",
    esModule: false,
    compact: true,
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    dynamicImportInCjs: false,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
  });
  await Promise.all(modules.map((file) => rm(join(dist, file))));
  await rm(join(dist, "../node_modules/.cache/code"), { recursive: true, force: true });

  for (const name of libraries) {
    const entry = output.find(({ fileName }) => fileName === `${name}.cjs`);
    const names = entry?.type === "chunk" ? entry.exports : [];
    await writeFile(join(dist, `${name}.js`), `export { ${names.join(", ")} } from "./${name}.cjs";\n`);
  }
  for (const name of bins)
    await tsup({
      config: false,
      silent: true,
      outDir: dist,
      entry: { [name]: LOADER },
      format: "esm",
      target: "node20",
      removeNodeProtocol: false,
      define: { FIRST_CHUNK: JSON.stringify(`./${name}.cjs`) },
    });
}
