import { anyObject, defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { capsuleInReply, expectedVersion, ok, writeNotes } from "../replies.ts";

export const memorySave = defineTool({
  name: "memory_save",
  description: "Save a new capsule in the team's memory. An id that exists is refused unless you overwrite.",
  toolset: "memory",
  effect: "destructive",
  input: z.object({
    capsule: anyObject().describe(
      "{id: capsule://<project>/<TEAM>/<feature|issue|pr|investigation|custom>/<slug>, context?: {title, any prose}, decisions?: [{question, answer}], metadata?, supersedes?: id it corrects, ttl?: seconds}",
    ),
    overwrite: z.boolean().optional(),
    expected_version: expectedVersion,
  }),
  async run({ capsule, overwrite, expected_version }, context) {
    const memory = await useMemory(context);
    const saved = await memory.save(capsule, { overwrite, expectedVersion: expected_version });
    return ok({
      capsule: capsuleInReply(saved.capsule, context),
      replaced: saved.replaced,
      store: memory.backend.location,
      ...writeNotes(saved),
    });
  },
});
