import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { useMemory } from "../project.ts";
import { ok, watching } from "../replies.ts";

export const memoryGet = defineTool({
  name: "memory_get",
  description: "Read one capsule of the team's memory, whole. Says if it has expired or been superseded.",
  toolset: "memory",
  effect: "read",
  input: z.object({ id: z.string().trim().describe("capsule://<project>/<TEAM>/<kind>/<slug>") }),
  async run({ id }, context) {
    const { isExpired } = await import("@core/mdp");
    const memory = await useMemory(context);
    const capsule = await memory.get(id);
    return ok({
      capsule,
      superseded_by: await memory.supersededBy(id, watching(context)),
      ...(isExpired(capsule) && { expired: true }),
    });
  },
});
