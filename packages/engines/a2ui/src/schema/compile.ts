import { pointerPart } from "@core/json";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import type { Bundle } from "./bundle.ts";
import { withDispatch } from "./dispatch.ts";

/** Loads a bundle into ajv, and names the schema of each message and component. */
export function compile(bundle: Bundle, { source = false } = {}) {
  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    verbose: true,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { source, esm: source },
  });
  addFormats(ajv);
  ajv.addSchema(withDispatch(bundle), "bundle");
  const refs = (kind: string, folder: string, names: object) =>
    Object.keys(names).map(
      (name) => [`${kind}:${name}`, `bundle#/${folder}/${encodeURIComponent(pointerPart(name))}`] as const,
    );
  return {
    ajv,
    refs: [
      ...refs("message", "messages", bundle.messages),
      ...refs("component", "catalog/components", bundle.catalog.components),
    ],
  };
}
