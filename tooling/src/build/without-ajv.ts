import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const STAND_IN = `
class Unused { getValidator() { throw new Error("This server sends no form elicitation, so it holds no JSON Schema validator."); } }
export { Unused as AjvJsonSchemaValidator, Unused as DefaultJsonSchemaValidator };
export { default as process } from "node:process";`;

/** Both SDKs load ajv at start, and need it only for form elicitation. These paths are internal: keep the SDKs pinned. */
export const withoutAjv: Plugin = {
  name: "without-ajv",
  setup(build) {
    const filter = /@modelcontextprotocol[\\/](sdk[\\/].*[\\/]ajv-provider\.js|server[\\/].*[\\/]shimsNode\.mjs)$/;
    build.onLoad({ filter }, () => ({ contents: STAND_IN, loader: "js" }));
  },
};
