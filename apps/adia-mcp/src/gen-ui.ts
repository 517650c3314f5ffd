import { server } from "@core/adia-gen-ui-mcp/definition";
import { main } from "@core/mcp-kit";

main(server);
