// What a reader or a printer of the language needs.
export { chartOf } from "./charts.ts";
export { DEVICES } from "./choices.ts";
export { isPath, rowActionsOf, statesOf } from "./data.ts";
export { BY_KEYWORD, RESERVED } from "./elements.ts";
export { isWithdrawn, lucideName } from "./icons.ts";
export { pageSize, pixels, SPACING_STEPS, spacingPixels, titleLevel } from "./measures.ts";
export { type Element, type Fields, isAttribute, type Node } from "./tree.ts";
export { accepts } from "./value-rules.ts";
export { entriesOf, isDimension, isExternal, isOn, listOf, numberOf, oneOf, slug, tabsOf, textOf } from "./values.ts";
