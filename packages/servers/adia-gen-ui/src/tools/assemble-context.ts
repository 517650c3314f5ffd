import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const assembleContext = defineTool({
  name: "assemble_context",
  description: "Gather what you need to write a screen yourself: the screen format, components and patterns.",
  toolset: "plan",
  effect: "read",
  input: z.object({
    intent: z.string(),
    tier: z.int().min(0).max(4).default(1).describe("About 200, 1,000, 3,000 or 8,000 tokens, or everything."),
  }),
  run: async ({ intent, tier }) => (await import("@core/adia-compose/reference")).assembleContext(intent, tier),
});
