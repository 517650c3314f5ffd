import { createServer, type EmbeddedServer, type ServerOptions } from "@core/mcp-kit";
import { server } from "./server.ts";

export {
  addComponents,
  diffComponents,
  getDocs,
  initProject,
  listComponents,
  openWorkspace,
  projectInfo,
  removeComponents,
  runDoctor,
  searchComponents,
  updateComponents,
  viewComponent,
  type Workspace,
  type WorkspaceOptions,
} from "@core/eoria";

/** The server, not yet connected. Pass `flags: { cwd, registry }` to choose the project and the registry. */
export function createEoriaServer(options?: ServerOptions): EmbeddedServer {
  return createServer(server, options);
}
