import { UserError } from "@core/diagnostics";
import { defineServer, httpSettings } from "@core/mcp-kit";
import pkg from "../package.json";
import { checkProject } from "./check.ts";
import { settings } from "./settings.ts";
import { evidenceRecord } from "./tools/evidence-record.ts";
import { memoryBrief } from "./tools/memory-brief.ts";
import { memoryDelete } from "./tools/memory-delete.ts";
import { memoryGet } from "./tools/memory-get.ts";
import { memoryList } from "./tools/memory-list.ts";
import { memorySave } from "./tools/memory-save.ts";
import { memorySearch } from "./tools/memory-search.ts";
import { memoryUpdate } from "./tools/memory-update.ts";
import { policyForFiles } from "./tools/policy-for-files.ts";
import { policyGet } from "./tools/policy-get.ts";
import { policySearch } from "./tools/policy-search.ts";

/** The kit's codes, as the original's callers know them. */
const ORIGINAL_CODES: Record<string, string> = {
  INVALID_ARGUMENTS: "VALIDATION_ERROR",
  FILE_SYSTEM: "CONNECTION_ERROR",
  DATABASE_UNAVAILABLE: "CONNECTION_ERROR",
};

export const server = defineServer({
  key: "mdp",
  package: pkg,
  skill: () => import("./skill.ts"),
  instructions:
    "The team's rules and memory. Before a task, call memory_brief with the paths you will touch and related words. " +
    "Afterwards, save what you decided or learnt with memory_save.",
  tools: [
    policyGet,
    policySearch,
    memoryGet,
    memorySearch,
    evidenceRecord,
    memorySave,
    memoryUpdate,
    memoryList,
    memoryDelete,
    policyForFiles,
    memoryBrief,
  ],
  settings: Object.values(settings),
  settingAliases: [{ for: httpSettings.port, default: "8080" }],
  formatError: ({ code, message }) => ({ success: false, error: { code: ORIGINAL_CODES[code] ?? code, message } }),
  listedName: ({ name }, setting) => (setting(settings.dottedNames) ? name.replace("_", ".") : name),
  http: { plainJsonRpc: true },
  async check(context) {
    const { problems, notices, summary } = await checkProject(context);
    const listed = (lines: string[]) => lines.map((line) => `\n      ${line}`).join("");
    if (problems.length > 0) throw new UserError("UNREADABLE", `Mend these:${listed(problems)}`);
    return summary + listed(notices);
  },
});
