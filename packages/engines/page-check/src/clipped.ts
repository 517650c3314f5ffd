/** A script expression that gives a page's `LayoutProblem[]`, from the measures that the layout rules use. */
export { default as FIND_CLIPPED } from "../generated/clipped.js";
