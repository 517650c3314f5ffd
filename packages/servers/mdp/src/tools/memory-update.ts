import { anyObject, defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { capsuleInReply, expectedVersion, ok, writeNotes } from "../replies.ts";

export const memoryUpdate = defineTool({
  name: "memory_update",
  description:
    "Merge fields into a capsule. decisions, evidence and policy_ids are added to; context and metadata merge by key; null removes a key.",
  toolset: "memory",
  effect: "destructive",
  input: z.object({ id: z.string().trim(), patch: anyObject(), expected_version: expectedVersion }),
  async run({ id, patch, expected_version }, context) {
    const updated = await (await useMemory(context)).update(id, patch, { expectedVersion: expected_version });
    return ok({ capsule: capsuleInReply(updated.capsule, context), ...writeNotes(updated) });
  },
});
