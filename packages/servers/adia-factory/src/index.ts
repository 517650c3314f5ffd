import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export { auditStructure } from "@core/adia-app/audit";
export { orientApp } from "@core/adia-app/orient";
export { scaffoldApp, scaffoldComponent, scaffoldPage } from "@core/adia-app/scaffold";
export { verifySurface } from "@core/adia-app/verify";

export function createFactoryServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
