export { exportFigma } from "./export/figma.ts";
export { exportJson } from "./export/json.ts";
export { type AnalyzeOptions, analyze } from "./inspect/analyze.ts";
export { type Change, type Diff, type DiffOptions, diff } from "./inspect/diff.ts";
export { type Chart, chartOf } from "./language/charts.ts";
export { LIMITS, type Theme } from "./language/choices.ts";
export type { Document, Element, Node, Span } from "./language/tree.ts";
export { listComponents } from "./reference/components.ts";
export { examples, grammar, guide, patterns, uxRuleList } from "./reference/documents.ts";
export { planComparison } from "./render/compare.ts";
export { planPicture, renderThumbnail } from "./render/picture.ts";
export { PLAYER_SCRIPT } from "./render/player.ts";
export { type RenderOptions, renderDocument, renderFragment } from "./render/render.ts";
export type { Diagnostic } from "./syntax/diagnostics.ts";
/**
 * `parse` gives the expanded tree: pages of ordinary elements, with no layout, slot, use or repeat left in it. Each
 * element's `loc` is where it was written. Three keys say what came from where, and only sources with that syntax have them:
 * - `uses: "name"` on a page that has a layout
 * - `inSlot: true` on each of that page's own children, where the slot was (its `annotations` stay on the page)
 * - `fromComponent: { name, call }` on each root element that a `use` gave. `call` is unique to that use. Two calls of
 *   one component can differ, as parameters and a block for its slot are already filled in.
 */
export { type ParseResult, parse, type SyntaxFailure, type Verdict, validate, withDocument } from "./syntax/parse.ts";
export { checkUx, type UxIssue, type UxOptions } from "./ux/check-ux.ts";
