import { readFile } from "node:fs/promises";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];
type Build = Parameters<Plugin["setup"]>[0];

const STAND_IN = `
class Unused { getValidator() { throw new Error("This server sends no form elicitation, so it holds no JSON Schema validator."); } }
export { Unused as AjvJsonSchemaValidator, Unused as DefaultJsonSchemaValidator };
export { default as process } from "node:process";`;

/**
 * A plugin that changes a dependency by its internal paths, which a release may move.
 * The build fails when it holds the dependency and `setup` never called `matched`.
 */
function patchOf(name: string, dependency: string, setup: (build: Build, matched: () => void) => void): Plugin {
  return {
    name,
    setup(build) {
      let hasMatched = false;
      build.initialOptions.metafile = true;
      setup(build, () => {
        hasMatched = true;
      });
      build.onEnd(({ metafile }) => {
        const isBundled = Object.keys(metafile?.inputs ?? {}).some((file) =>
          file.includes(`node_modules/${dependency}/`),
        );
        const text = `${name} matched nothing in ${dependency}. Mend it for the installed version.`;
        return isBundled && !hasMatched ? { errors: [{ text }] } : undefined;
      });
    },
  };
}

/** Both SDKs load ajv at start, and need it only for form elicitation. These paths are internal: keep the SDKs pinned. */
const withoutAjv = (sdk: string, filter: RegExp) =>
  patchOf("without-ajv", `@modelcontextprotocol/${sdk}`, (build, matched) => {
    build.onLoad({ filter }, () => {
      matched();
      return { contents: STAND_IN, loader: "js" };
    });
  });

/** Importing `node:process` runs each of its getters. The global is the same object. */
const globalProcess = patchOf("global-process", "env-paths", (build, matched) => {
  build.onResolve({ filter: /^node:process$/ }, ({ importer }) =>
    /[\\/]env-paths[\\/]/.test(importer) ? { path: "process", namespace: "global" } : undefined,
  );
  build.onLoad({ filter: /./, namespace: "global" }, () => {
    matched();
    return { contents: "export default process;" };
  });
});

/** The AI SDK keeps all of zod alive, locales included. With a copy of its own, none of that loads at start. */
const separateZod = patchOf("separate-zod", "ai", (build, matched) => {
  const suffix = "?ai-sdk";
  build.onResolve({ filter: /^(zod\b|\.)/ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
    const isFromSdk = path.startsWith("zod") && /node_modules[\\/](ai|@ai-sdk)[\\/]/.test(importer);
    if (!isFromSdk && pluginData !== suffix) return undefined;
    const { path: file, sideEffects, errors } = await build.resolve(path, { resolveDir, kind });
    return { path: file, sideEffects, errors, suffix };
  });
  build.onLoad({ filter: /[\\/]zod[\\/]/ }, async (file) => {
    if (file.suffix !== suffix) return undefined;
    matched();
    return { contents: await readFile(file.path), pluginData: suffix };
  });
});

/** Each keeps something out of a server's start. */
export const startUpPlugins = [
  withoutAjv("sdk", /@modelcontextprotocol[\\/]sdk[\\/].*[\\/]ajv-provider\.js$/),
  withoutAjv("server", /@modelcontextprotocol[\\/]server[\\/].*[\\/]shimsNode\.mjs$/),
  globalProcess,
  separateZod,
];
