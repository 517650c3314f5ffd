import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { join, relative, sep } from "node:path";
import { type Plugin, rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { ROOT } from "../workspace.ts";

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler, module: ts.ModuleKind.Preserve };

/**
 * One declaration file for a package's entry, with the kit's and the engines' types inside.
 * The workspace's compiler emits them; it has no JavaScript API, so an older one bundles them.
 */
export async function bundleTypes(folder: string, external: string[]): Promise<string> {
  const emitted = join(folder, "node_modules/.cache/types");
  await rm(emitted, { recursive: true, force: true });
  await mkdir(emitted, { recursive: true });
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ROOT,
    outDir: emitted,
  };
  const compile = async (files: string[], ...flags: string[]) => {
    const config = { extends: join(folder, "tsconfig.json"), compilerOptions, include: [], files };
    await writeFile(join(emitted, "tsconfig.json"), JSON.stringify(config));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const compiler = spawnSync(process.execPath, [tsc, "-p", emitted, ...flags], { encoding: "utf8" });
    if (compiler.status !== 0) throw new Error(`Declarations failed:\n${compiler.stdout}${compiler.stderr}`);
    return compiler.stdout;
  };
  // The compiler emits nothing for a workspace package that it reaches through node_modules, unless its files are named.
  const reached = (await compile([join(folder, "src/index.ts")], "--listFilesOnly")).split(/\r?\n/);
  await compile(reached.filter((file) => file.endsWith(".ts") && !file.includes("node_modules")));

  const declarationOf = (source: string) => {
    const path = join(emitted, relative(ROOT, source)).replace(/\.ts$/, ".d.ts");
    return existsSync(path) ? path : source;
  };
  const fromSources: Plugin = {
    name: "from-sources",
    resolveId(id, importer) {
      if (!importer) return id;
      if (isBuiltin(id) || external.includes(id)) return false;
      const source = importer.startsWith(emitted + sep) ? join(ROOT, relative(emitted, importer)) : importer;
      const found = ts.resolveModuleName(id, source, RESOLUTION, ts.sys).resolvedModule?.resolvedFileName;
      return found && declarationOf(found);
    },
  };
  const input = declarationOf(join(folder, "src/index.ts"));
  const bundle = await rollup({ input, plugins: [fromSources, dts({ respectExternal: true })], onwarn: () => {} });
  const [{ code, modules }] = (await bundle.generate({ format: "es" })).output;
  // A copy of zod's types is not assignable to the user's own.
  if (Object.entries(modules).some(([id, { renderedLength }]) => renderedLength > 0 && /[\\/]zod[\\/]/.test(id)))
    throw new Error("An exported type is made of zod's. Write it out, or take a Standard Schema.");
  return code;
}
