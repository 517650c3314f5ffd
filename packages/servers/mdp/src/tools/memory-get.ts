import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { projectFolder, useHoldings, useMemory } from "../project.ts";
import { ok, watching } from "../replies.ts";

export const memoryGet = defineTool({
  name: "memory_get",
  description: "Read one capsule or decision record, whole. Says if it is expired, superseded or stale.",
  toolset: "memory",
  effect: "read",
  input: z.object({ id: z.string().trim().describe("capsule://<project>/<TEAM>/<kind>/<slug>, or a record's path") }),
  async run({ id }, context) {
    const { isExpired, staleness } = await import("@core/mdp");
    const record = id.startsWith("capsule:") ? undefined : (await useHoldings(context)).records.get(id);
    if (record) return ok({ capsule: record });
    const memory = await useMemory(context);
    const capsule = await memory.get(id);
    return ok({
      capsule,
      superseded_by: await memory.supersededBy(id, watching(context)),
      stale: await staleness(await projectFolder(context), capsule),
      ...(isExpired(capsule) && { expired: true }),
    });
  },
});
