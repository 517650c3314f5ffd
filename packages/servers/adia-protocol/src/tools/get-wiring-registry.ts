import { wiringRegistry } from "@core/a2ui/wiring";
import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getWiringRegistry = defineTool({
  name: "get_wiring_registry",
  description: "Name the controllers, handlers and URI schemes that a wireComponents message may use.",
  toolset: "reference",
  effect: "read",
  input: z.object({}),
  run: () => wiringRegistry,
});
