import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const checkAntiPatterns = defineTool({
  name: "check_anti_patterns",
  description: "List where HTML misuses the Adia components, each with its line and fix.",
  toolset: "validate",
  effect: "read",
  input: z.object({ html: z.string() }),
  run: async ({ html }) => (await import("@core/adia-compose/check")).checkAntiPatterns(html),
  passed: (found) => found.length === 0,
});
