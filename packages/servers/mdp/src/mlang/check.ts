import { UserError } from "@core/diagnostics";
import type { Command } from "@core/mcp-kit";
import { checkProject } from "../check.ts";

export const checkCommand: Command = {
  name: "check",
  description: "Name cited files that are gone, duplicate ids and rules that are not served.",
  async run(words, context) {
    if (words.length > 0) throw new UserError("USAGE", `check does not take ${words[0]}. See mlang --help.`);
    const { problems, notices, summary } = await checkProject(context);
    for (const problem of problems) console.log(`FAIL  ${problem}`);
    for (const notice of notices) console.log(`note  ${notice}`);
    console.log(`${problems.length} to mend. ${summary}.`);
    return problems.length > 0 ? 1 : 0;
  },
};
