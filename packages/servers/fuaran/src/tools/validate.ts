import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";

export const validate = defineTool({
  name: "fuaran_validate",
  description:
    "Check Fuaran JSON. valid means that it decodes; diagnostics lists every error with its path and fix; findings lists semantic defects, such as a repeated id.",
  toolset: "check",
  effect: "read",
  input: z.object({
    json: jsonText(),
    kind: z.enum(["node", "op", "elicitation", "outcome"]).optional().describe("Default: node"),
  }),
  run: async (args) => (await import("@core/fuaran/validate")).runValidate(args),
  passed: ({ valid }) => valid,
});
