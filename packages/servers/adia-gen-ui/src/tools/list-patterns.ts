import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { within } from "../within.ts";

export const listPatterns = defineTool({
  name: "list_patterns",
  description: "List the ready-made compositions. get_composition gives one.",
  toolset: "discover",
  effect: "read",
  input: z.object({
    domain: z.string().optional(),
    category: z.string().optional(),
    offset: z.int().min(0).default(0),
  }),
  async run({ domain, category, offset }, { budget }) {
    const { compositions } = await import("@core/adia-compose/library");
    const inDomain = within(compositions, "domain", domain);
    const found = within(compositions, "category", category).filter((each) => inDomain.includes(each));
    const { items, ...rest } = page(
      found.map(({ template, support, ...about }) => about),
      { offset },
      budget,
    );
    return { ...rest, patterns: items };
  },
});
