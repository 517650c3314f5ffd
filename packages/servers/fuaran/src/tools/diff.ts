import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";

export const diff = defineTool({
  name: "fuaran_diff",
  description: "Get the ops that turn one tree into another, as opsJson for fuaran_apply.",
  toolset: "edit",
  effect: "read",
  input: z.object({ before: jsonText(), after: jsonText() }),
  run: async (args) => (await import("@core/fuaran/edit")).runDiff(args),
  passed: ({ ok }) => ok,
  document: (result) => (result.ok ? result.opsJson : undefined),
});
