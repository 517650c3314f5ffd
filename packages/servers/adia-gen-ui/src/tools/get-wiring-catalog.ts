import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getWiringCatalog = defineTool({
  name: "get_wiring_catalog",
  description: "List the controllers, handlers, events and value sources of wireComponents.",
  toolset: "discover",
  effect: "read",
  input: z.object({}),
  run: async () => (await import("@core/a2ui/wiring")).wiringCatalog,
});
