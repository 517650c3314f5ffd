import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { readText, writeAtomic } from "@core/files";
import type { Command } from "@core/mcp-kit";
import { capsuleFolder, mlangFolder, projectFolder, useHoldings, useRulebook } from "../project.ts";

import { writeGitConfig } from "./git-config.ts";

const ATTRIBUTES = "*.json merge=mlang diff=mlang";
const EXAMPLE = `---
id: team.memory.notes
version: 1.0.0
scope: repo
role: developer
title: Keep the team's notes short and current
# The files that it applies to, as in .gitignore. Without this line it applies to all.
globs: .mlang/**
---

One finding a note, with its reason. Correct a note by saving another that supersedes it.
`;

export const initCommand: Command = {
  name: "init",
  description: "Set up the store, an example policy and git's merge driver. Run it in each clone.",
  async run(words, context) {
    if (words.length > 0)
      throw new UserError(
        "USAGE",
        `init does not take ${words[0]}. To add the server to a host, run mdp-mcp init --client <host>.`,
      );
    const { shortPath } = await import("@core/mdp");
    const root = await projectFolder(context);
    const mlang = await mlangFolder(context);
    const write = async (path: string, text: string) => {
      await writeAtomic(path, text);
      console.log(`Wrote ${shortPath(root, path)}`);
    };
    const attributes = join(await capsuleFolder(context), ".gitattributes");
    const present = (await readText(attributes)) ?? "";
    if (!present.includes("merge=mlang")) {
      await write(attributes, `${[present.trimEnd(), ATTRIBUTES].filter(Boolean).join("\n")}\n`);
      // Only on the first run, so that an example which the team deleted stays deleted.
      if (!existsSync(join(mlang, "policies"))) await write(join(mlang, "policies", "example.md"), EXAMPLE);
    }

    const isSet = await writeGitConfig(root);
    console.log(
      isSet
        ? "Git now merges capsules by key in this clone."
        : "The merge driver was not set, as git found no repository that it can write here. Run mlang init again after git init.",
    );
    const holdings = await useHoldings(context);
    const { rules, faults } = await useRulebook(context, holdings);
    const unserved = faults.length > 0 ? ` ${faults.length} files are not served: see mlang check.` : "";
    console.log(`Found ${rules.length} policies and ${holdings.records.size} decision records.${unserved}`);
    return 0;
  },
};
