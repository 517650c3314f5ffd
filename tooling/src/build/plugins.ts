import { readFile } from "node:fs/promises";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const STAND_IN = `
class Unused { getValidator() { throw new Error("This server sends no form elicitation, so it holds no JSON Schema validator."); } }
export { Unused as AjvJsonSchemaValidator, Unused as DefaultJsonSchemaValidator };
export { default as process } from "node:process";`;

/** Both SDKs load ajv at start, and need it only for form elicitation. These paths are internal: keep the SDKs pinned. */
const withoutAjv: Plugin = {
  name: "without-ajv",
  setup(build) {
    const filter = /@modelcontextprotocol[\\/](sdk[\\/].*[\\/]ajv-provider\.js|server[\\/].*[\\/]shimsNode\.mjs)$/;
    build.onLoad({ filter }, () => ({ contents: STAND_IN, loader: "js" }));
  },
};

/** Importing `node:process` runs each of its getters. The global is the same object. */
const globalProcess: Plugin = {
  name: "global-process",
  setup(build) {
    build.onResolve({ filter: /^node:process$/ }, ({ importer }) =>
      /[\\/]env-paths[\\/]/.test(importer) ? { path: "process", namespace: "global" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "export default process;" }));
  },
};

/** The AI SDK keeps all of zod alive, locales included. With a copy of its own, none of that loads at start. */
const separateZod: Plugin = {
  name: "separate-zod",
  setup(build) {
    const suffix = "?ai-sdk";
    build.onResolve({ filter: /^(zod\b|\.)/ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      const isFromSdk = path.startsWith("zod") && /node_modules[\\/](ai|@ai-sdk)[\\/]/.test(importer);
      if (!isFromSdk && pluginData !== suffix) return undefined;
      const { path: file, sideEffects, errors } = await build.resolve(path, { resolveDir, kind });
      return { path: file, sideEffects, errors, suffix };
    });
    build.onLoad({ filter: /[\\/]zod[\\/]/ }, async (file) =>
      file.suffix === suffix ? { contents: await readFile(file.path), pluginData: suffix } : undefined,
    );
  },
};

/** Each keeps something out of a server's start. */
export const startUpPlugins = [withoutAjv, globalProcess, separateZod];
