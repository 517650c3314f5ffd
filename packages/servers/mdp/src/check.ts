import type { Context } from "@core/mcp-kit";
import { checkGitConfig } from "./mlang/git-config.ts";
import { projectFolder, useHoldings, useMemory, useRulebook } from "./project.ts";

/** What `mlang check` and `doctor` both report. */
export async function checkProject(context: Context) {
  const { audit } = await import("@core/mdp");
  const memory = await useMemory(context);
  const holdings = await useHoldings(context);
  const rulebook = await useRulebook(context, holdings);
  const root = await projectFolder(context);
  const { problems, notices } = await audit(root, memory, rulebook);
  const driver = await checkGitConfig(root);
  const { total } = await memory.search("", { limit: 1, includeExpired: true });
  const summary = `${rulebook.rules.length} policies; ${holdings.records.size} decision records; ${total} capsules in ${memory.backend.location}`;
  return { problems: [...problems, ...driver.problems], notices: [...notices, ...driver.notices], summary };
}
