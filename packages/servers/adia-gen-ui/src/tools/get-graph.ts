import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";

export const getGraph = defineTool({
  name: "get_graph",
  description: "Show which component types each composition and chunk uses.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({
    node: z.string().optional().describe("Only the edges of this type, chunk or composition."),
    offset: z.int().min(0).default(0),
  }),
  async run({ node, offset }, { budget }) {
    const { graphEdges, nodesOf } = await import("@core/adia-compose/library");
    const isNamed = (id: string) => !node || [id, id.replace(/^\w+:/, "")].includes(node);
    const edges = graphEdges().filter(({ from, to }) => isNamed(from) || isNamed(to));
    // The nodes of a page take less room than half of its edges.
    const { items, ...rest } = page(edges, { offset }, budget * 0.6);
    return { nodes: nodesOf(items), edges: items, ...rest };
  },
});
