import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const vocabulary = defineTool({
  name: "fuaran_vocabulary",
  description: "List the node kinds and ops, or get the fields and an example of one.",
  toolset: "learn",
  effect: "read",
  input: z.object({ kind: z.string().optional().describe("A kind, op or type, e.g. Chart, UpdateProp, Binding") }),
  run: async (args) => (await import("@core/fuaran/reference")).runVocabulary(args),
});
