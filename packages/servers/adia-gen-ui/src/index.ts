import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export { checkAntiPatterns } from "@core/adia-compose/convert";
export { convertHtml, generate } from "@core/adia-compose/generate";
export { refine } from "@core/adia-compose/refine";
export type { Item, Sketch as Screen } from "@core/screen/sketch";

export function createGenUiServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
