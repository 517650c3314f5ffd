import data from "../generated/tags.js";

export const kitVersion = data.version;
export const componentTags = data.components;
export const moduleTags = data.modules;
export const cssOnlyTags = data.cssOnly;

/** Elements that the kit defines or styles without a schema. */
const UNLISTED = ["col-def", "router-ui"];
export const knownTags: ReadonlySet<string> = new Set([
  ...Object.values(data.components),
  ...data.modules,
  ...UNLISTED,
]);

const HTML_SPELLINGS = new Set(["maxlength", "minlength", "readonly", "inputmode", "autocomplete", "tabindex"]);

/** The attribute that a schema's property is written as. */
export function attributeName(property: string): string {
  const lower = property.toLowerCase();
  return HTML_SPELLINGS.has(lower) ? lower : property.replace(/(?<=[a-z0-9])[A-Z]/g, "-$&").toLowerCase();
}
