import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const classifyIntent = defineTool({
  name: "classify_intent",
  description: "Give the domain of a request for a screen, and the components that suit it.",
  toolset: "plan",
  effect: "read",
  input: z.object({ text: z.string() }),
  run: async ({ text }) => (await import("@core/adia-compose/reference")).classifyIntent(text),
});
