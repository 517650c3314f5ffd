import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export { type Check, type CheckOptions, checkPage, type Fault, type Verdict } from "@core/page-check";
export { applyEdits, type Edit, type Node, type Page, type Screen } from "@core/screen";
export { type Exported, type ExportOptions, exportScreen } from "@core/screen-code";
export { type Conversion, convert, detect, type Loss, read } from "@core/screen-formats";
export { guide } from "@core/screen-formats/guide";
export {
  type Capture,
  type CaptureOptions,
  type CompareOptions,
  type Comparison,
  captureScreen,
  compareScreen,
  type Difference,
} from "@core/screen-live";
export { type FoundPatterns, findPatterns, type PatternOptions } from "./patterns.ts";
export { write } from "./write.ts";

export function createScreenServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
