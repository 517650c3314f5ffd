import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getRegistryMap = defineTool({
  name: "get_registry_map",
  description: "List the component types of the Adia dialect, each with its HTML tag and other names.",
  toolset: "reference",
  effect: "read",
  input: z.object({}),
  run: async () => (await import("@core/a2ui/registry")).registryMap(),
});
