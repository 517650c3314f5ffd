export { refusedStyle } from "./document/styles.ts";
export { upgradeComponent, upgradeData } from "./document/v08.ts";
export type { Surface } from "./integrity/surface.ts";
export type { Issue, Report } from "./issues.ts";
export { CARD_EXTRAS, CARD_PARTS, COLOR_LITERAL, INLINE_LAYOUT } from "./quality/style-checks.ts";
export { type Inspection, inspectDocument, type ValidateOptions, type Verdict, validateDocument } from "./validate.ts";
