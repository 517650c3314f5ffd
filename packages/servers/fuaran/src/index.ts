import { type FuaranMcpConfig, VARIABLES } from "@core/fuaran/config";
import type { Fetch } from "@core/fuaran/generate";
import { createServer, type EmbeddedServer, provide } from "@core/mcp-kit";
import { server } from "./server.ts";
import { network } from "./settings.ts";

export * from "@core/fuaran";
export { SERVER_NAME, SERVER_VERSION } from "./server.ts";

export interface CreateServerOptions {
  /** Used in place of the three FUARAN_ credentials of the environment. */
  config?: FuaranMcpConfig;
  fetch?: Fetch;
}

/** The server, not yet connected. `connect` takes any transport of the MCP SDK. */
export function createFuaranMcpServer({ config, fetch }: CreateServerOptions = {}): EmbeddedServer {
  const credentials = config && Object.fromEntries(VARIABLES.map(([key, name]) => [name, config[key]]));
  return createServer(server, { env: { ...process.env, ...credentials }, provide: [provide(network, { fetch })] });
}
