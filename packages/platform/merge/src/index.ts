export { Formats, prettify } from "./formats.ts";
export { type Formatter, projectFormatter } from "./project-formatter.ts";
export { distance, plain, sameText, savedLike } from "./text.ts";
export { type Conflict, differences, type Merge, MOST_LINES, mergeThreeWays } from "./three-way.ts";
