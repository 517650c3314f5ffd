import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export {
  analyze,
  checkUx,
  type Diagnostic,
  type Document,
  diff,
  exportFigma,
  exportJson,
  parse,
  renderDocument,
  renderFragment,
  validate,
} from "@core/wireweave";

export function createWireweaveServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
