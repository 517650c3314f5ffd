import { server } from "@core/adia-factory-mcp/definition";
import { main } from "@core/mcp-kit";

main(server);
