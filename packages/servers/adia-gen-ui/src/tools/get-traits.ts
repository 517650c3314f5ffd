import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { within } from "../within.ts";

export const getTraits = defineTool({
  name: "get_traits",
  description: "List the behaviours that a component can take through its traits attribute.",
  toolset: "discover",
  effect: "read",
  input: z.object({ category: z.string().optional() }),
  async run({ category }) {
    const { traits } = await import("@core/adia-ui/traits");
    return within(traits, "category", category);
  },
});
