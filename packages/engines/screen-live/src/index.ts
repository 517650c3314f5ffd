export { type Capture, type CaptureOptions, captureScreen } from "./capture.ts";
export { compareScreen } from "./compare/index.ts";
export type { CompareOptions, Comparison, Difference } from "./compare/result.ts";
