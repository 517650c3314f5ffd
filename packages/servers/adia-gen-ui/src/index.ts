import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export function createGenUiServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
