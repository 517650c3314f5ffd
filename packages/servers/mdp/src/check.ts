import type { Context } from "@core/mcp-kit";
import { projectFolder, useHoldings, useMemory, useRulebook } from "./project.ts";

/** What `mlang check` and `doctor` both report. */
export async function checkProject(context: Context) {
  const { audit } = await import("@core/mdp");
  const memory = await useMemory(context);
  const holdings = await useHoldings(context);
  const rulebook = await useRulebook(context, holdings);
  const findings = await audit(await projectFolder(context), memory, rulebook, holdings);
  const { total } = await memory.search("", { limit: 1, includeExpired: true });
  const summary = `${rulebook.rules.length} policies; ${holdings.records.size} decision records; ${total} capsules in ${memory.backend.location}`;
  return { ...findings, summary };
}
