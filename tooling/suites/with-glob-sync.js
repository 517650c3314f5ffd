// The official suite imports `fs.globSync`, which Node 20 lacks. Its server scenarios never call it.
import { register } from "node:module";

const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const fs = script('export * from "node:fs"; export { default } from "node:fs"; export const globSync = undefined;');

register(
  script(`export const resolve = (specifier, context, next) =>
    /^(node:)?fs$/.test(specifier) && context.parentURL?.includes("@modelcontextprotocol/conformance/")
      ? { url: ${JSON.stringify(fs)}, shortCircuit: true }
      : next(specifier, context);`),
);
