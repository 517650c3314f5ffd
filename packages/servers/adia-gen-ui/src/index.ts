import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export { checkAntiPatterns } from "@core/adia-compose/check";
export { generate } from "@core/adia-compose/generate";
export { convertHtml } from "@core/adia-compose/html";
export { refine } from "@core/adia-compose/refine";
export type { Item, Sketch as Screen } from "@core/screen/sketch";

export function createGenUiServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
