import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { useMemory, useRulesAt } from "../project.ts";
import { ok, projectPaths, related, watching } from "../replies.ts";

export const memoryBrief = defineTool({
  name: "memory_brief",
  description:
    "Call this once before a task. In 6,000 characters: the team's rules for those paths, the best notes and decision records, and other titles. Always give related.",
  toolset: "memory",
  effect: "read",
  input: z.object({
    task: z.string().describe("What you are about to do"),
    paths: projectPaths.max(500).optional().describe("Files or folders you will touch"),
    related,
  }),
  async run({ paths = [], ...request }, context) {
    const { brief } = await import("@core/mdp");
    const sources = { ...(await useRulesAt(context, paths)), memory: await useMemory(context) };
    return ok(await brief(sources, request, watching(context)));
  },
});
