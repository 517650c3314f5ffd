import { UserError } from "@core/diagnostics";
import { defineServer, httpSettings } from "@core/mcp-kit";
import pkg from "../package.json";
import { useMemory, useResolver } from "./project.ts";
import { settings } from "./settings.ts";
import { evidenceRecord } from "./tools/evidence-record.ts";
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
  instructions:
    "The team's rules and memory. Before you work, call policy_for_files for the files you will touch and memory_search for earlier decisions. " +
    "Afterwards, save what you decided with memory_save.",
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
  ],
  settings: Object.values(settings),
  settingAliases: [{ for: httpSettings.port, default: "8080" }],
  formatError: ({ code, message }) => ({ success: false, error: { code: ORIGINAL_CODES[code] ?? code, message } }),
  listedName: ({ name }, setting) => (setting(settings.dottedNames) ? name.replace("_", ".") : name),
  http: { plainJsonRpc: true },
  async check(context) {
    const memory = await useMemory(context);
    const capsules = await memory.search("", { limit: 1, includeExpired: true });
    const { policies, faults } = await (await useResolver(context)).findAll();
    const unusable = [...capsules.faults, ...faults].map(({ file, message }) => `\n      ${file}: ${message}`).join("");
    if (unusable) throw new UserError("UNREADABLE", `Mend these files, or restore them from git:${unusable}`);
    return `${policies.length} policies; ${capsules.total} capsules in ${memory.backend.location}`;
  },
});
