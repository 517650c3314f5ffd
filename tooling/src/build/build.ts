import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type Options, build as tsup } from "tsup";
import { readManifest } from "../workspace.ts";
import { notices } from "./notices.ts";
import { startUpPlugins } from "./plugins.ts";
import { listedSchemas } from "./schemas.ts";

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

/**
 * Node compiles a file's static imports before it runs the file, so the cache is turned on by a file that has none.
 * It lies in the package, not in the shared temporary folder, so only those who can change the code can change it.
 */
const binStub = (name: string) => `#!/usr/bin/env node
import module from "node:module";
module.enableCompileCache?.(\`\${import.meta.dirname}/../node_modules/.cache/code\`);
await import("./${name}-main.js");
`;

/** Bundles a package's bins and its entry, with everything but its `dependencies`, into dist. */
export async function build(folder: string): Promise<void> {
  const manifest = readManifest(folder);
  const dist = join(folder, "dist");
  const external = Object.keys(manifest.dependencies ?? {});
  const hasEntry = existsSync(join(folder, "src/index.ts")) && manifest.exports !== undefined;
  const bins = Object.values(manifest.bin ?? {}).map((file) => basename(file, ".js"));
  // An export such as "./gen-ui/server.js" is a program that starts when it is imported, and has no types.
  const programs = Object.entries(manifest.exports ?? {}).flatMap(([path, target]) =>
    path.endsWith(".js") ? basename(Object(target).default, ".js") : [],
  );
  const entry = (names: string[], suffix = "") =>
    Object.fromEntries(names.map((name) => [name + suffix, join(folder, "src", `${name}.ts`)]));
  const shared: Options = {
    config: false,
    outDir: dist,
    target: "node20",
    // Unsplit, every lazy import would load at start.
    splitting: true,
    minify: true,
    loader: { ".woff2": "dataurl" },
    silent: true,
    removeNodeProtocol: false,
    external: [...external, "playwright-core", "libsql", "pg"],
    esbuildPlugins: startUpPlugins,
    define: { BUILT_SCHEMAS: JSON.stringify(JSON.stringify(await listedSchemas(folder))) },
    esbuildOptions(options, { format }) {
      // Some packages' `main` is a UMD file, which cannot be bundled.
      options.mainFields = ["module", "main"];
      options.legalComments = "none";
      // tsup turns chunks into CommonJS with a tool that garbles these two in minified code.
      if (format === "cjs") options.supported = { "optional-chain": false, "nullish-coalescing": false };
    },
  };

  await rm(dist, { recursive: true, force: true });
  await tsup({
    ...shared,
    entry: { ...entry(bins, "-main"), ...entry([...programs, ...(hasEntry ? ["index"] : [])]) },
    format: "esm",
    banner: { js: REQUIRE },
    metafile: true,
  });
  const metafile = join(dist, "metafile-esm.json");
  const { outputs } = JSON.parse(await readFile(metafile, "utf8")) as { outputs: Record<string, { inputs: object }> };
  await rm(metafile);
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs).map((input) => resolve(input)));
  await writeFile(join(dist, "THIRD_PARTY_NOTICES.md"), notices(inputs));
  for (const name of bins) await writeFile(join(dist, `${name}.js`), binStub(name), { mode: 0o755 });
  for (const name of programs) await writeFile(join(dist, `${name}.d.ts`), "export {};\n");
  if (!hasEntry) return;

  const types = await (await import("./types.ts")).bundleTypes(folder, external);
  await writeFile(join(dist, "index.d.ts"), types);
  if (JSON.stringify(manifest.exports).includes(".cjs")) {
    await tsup({ ...shared, entry: entry(["index"]), format: "cjs", shims: true });
    await writeFile(join(dist, "index.d.cts"), types);
  }
}
