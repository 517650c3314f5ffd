import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { expectedVersion, ok, writeNotes } from "../replies.ts";

export const memoryDelete = defineTool({
  name: "memory_delete",
  description: "Delete a capsule for good. To correct one and keep its history, save another that supersedes it.",
  toolset: "memory",
  effect: "destructive",
  idempotent: true,
  input: z.object({ id: z.string().trim(), expected_version: expectedVersion }),
  async run({ id, expected_version }, context) {
    const deleted = await (await useMemory(context)).delete(id, { expectedVersion: expected_version });
    return ok({ id, deleted: true, ...writeNotes(deleted) });
  },
});
