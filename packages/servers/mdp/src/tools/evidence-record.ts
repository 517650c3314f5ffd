import { anyObject, defineTool } from "@core/mcp-kit";
import { EVIDENCE_TYPES } from "@core/mdp/model";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { capsuleInReply, ok, writeNotes } from "../replies.ts";

export const evidenceRecord = defineTool({
  name: "evidence_record",
  description: "Attach a file, link or log to a capsule as evidence. The same ref again replaces its entry.",
  toolset: "memory",
  effect: "write",
  input: z.object({
    capsule_id: z.string().trim(),
    evidence: z.looseObject({
      type: z.enum(EVIDENCE_TYPES),
      ref: z.string().min(1).describe("A path or address; it is never opened"),
      title: z.string().optional(),
      metadata: anyObject().optional(),
    }),
  }),
  async run({ capsule_id, evidence }, context) {
    const updated = await (await useMemory(context)).update(capsule_id, { evidence: [evidence] }, { name: "capsule" });
    const [added] = updated.fields.evidence as unknown[];
    return ok({
      capsule_id,
      evidence_added: added,
      capsule: capsuleInReply(updated.capsule, context),
      ...writeNotes(updated),
    });
  },
});
