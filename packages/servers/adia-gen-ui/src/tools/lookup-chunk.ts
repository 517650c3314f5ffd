import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const lookupChunk = defineTool({
  name: "lookup_chunk",
  description: "List the HTML chunks whose outermost element is this component.",
  toolset: "discover",
  effect: "read",
  input: z.object({ component_name: z.string().describe("A tag or type.") }),
  run: async ({ component_name }) => (await import("@core/adia-compose/reference")).chunksOf(component_name),
});
