import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const getChunk = defineTool({
  name: "get_chunk",
  description: "Give one chunk's HTML, slots and metadata.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({ name: z.string() }),
  async run({ name }) {
    const { pages, ...chunk } = (await import("@core/adia-compose/library")).chunkNamed(name);
    return { ...chunk, ...(pages.length > 1 && { instances: pages }) };
  },
});
