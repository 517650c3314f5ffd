export { applyEdits, type Edit, PageEditor, refusal, type Spot } from "./edit.ts";
export { type Form, formsByButton, formsOf, submits } from "./forms.ts";
export * from "./model.ts";
export { camel, Names, slug } from "./names.ts";
export type { Action, Common, Entry, Foreign, Option, Size, Tone } from "./parts.ts";
export { absolute, lastKey, pathTo, valueAt, withValue } from "./pointer.ts";
export * from "./tree.ts";
export * from "./values.ts";
