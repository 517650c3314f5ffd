import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";

export const apply = defineTool({
  name: "fuaran_apply",
  description: "Apply ops to a tree, all or none, and get the new canonical treeJson.",
  toolset: "edit",
  effect: "read",
  input: z.object({
    json: jsonText().describe("The tree"),
    ops: jsonText().describe(
      'An op or an array, e.g. {"$type":"UpdateProp","target":"id","path":"Label","value":"Hi"}',
    ),
  }),
  run: async (args) => (await import("@core/fuaran/edit")).runApply(args),
  passed: ({ ok }) => ok,
  document: (result) => (result.ok ? result.treeJson : undefined),
});
