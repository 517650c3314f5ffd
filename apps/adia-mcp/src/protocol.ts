import { server } from "@core/adia-protocol-mcp/definition";
import { main } from "@core/mcp-kit";

main(server);
