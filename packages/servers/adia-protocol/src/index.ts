import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export { type Issue, type ValidateOptions, type Verdict, validateDocument } from "@core/a2ui";

export function createProtocolServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
