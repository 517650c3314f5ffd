import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const lookupComponent = defineTool({
  name: "lookup_component",
  description: "Give one component's properties, slots, events and known mistakes.",
  toolset: "discover",
  effect: "read",
  input: z.object({
    type: z.string().describe("A type, alias or tag."),
    level: z.enum(["index", "summary", "reference"]).default("reference"),
  }),
  run: async ({ type, level }) => (await import("@core/adia-compose/reference")).describeComponent(type, level),
});
