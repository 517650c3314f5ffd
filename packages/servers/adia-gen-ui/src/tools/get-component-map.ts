import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getComponentMap = defineTool({
  name: "get_component_map",
  description: "List every Adia component type, with its tag and purpose.",
  toolset: "discover",
  effect: "read",
  input: z.object({}),
  run: async () => (await import("@core/adia-compose/reference")).componentMap(),
});
