import { nearest, UserError } from "@core/diagnostics";
import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getCatalogLadder = defineTool({
  name: "get_catalog_ladder",
  description: "List the built-in catalogs with their ids and types, to choose the smallest that will do.",
  toolset: "reference",
  effect: "read",
  input: z.object({ tier: z.string().optional().describe("Only one: minimal, basic, adia or adia-modules.") }),
  async run({ tier }) {
    const { tiers } = await import("@core/a2ui/ladder");
    const chosen = tiers.filter(({ id }) => tier === undefined || id === tier.toLowerCase());
    if (chosen.length > 0) return { tiers: chosen };
    const ids = tiers.map(({ id }) => id);
    throw new UserError("NOT_FOUND", `There is no such tier. The tiers are ${ids.join(", ")}.`, {
      suggestions: nearest(tier ?? "", ids),
    });
  },
});
