import { statSync } from "node:fs";
import { defineServer, kitSettings, optionalText, type Tool } from "@core/mcp-kit";
import pkg from "../package.json";
import { settings } from "./settings.ts";
import { add } from "./tools/add.ts";
import { diff } from "./tools/diff.ts";
import { docs } from "./tools/docs.ts";
import { doctor } from "./tools/doctor.ts";
import { info } from "./tools/info.ts";
import { list } from "./tools/list.ts";
import { remove } from "./tools/remove.ts";
import { search } from "./tools/search.ts";
import { update } from "./tools/update.ts";
import { view } from "./tools/view.ts";

const existingFolder = optionalText().refine(
  (path) => !path || path.startsWith("~") || statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  "must be a folder that exists",
);

const bounded = (tool: Tool): Tool => ({
  ...tool,
  async run(args, context) {
    if (!context.boundary) return tool.run(args, context);
    const { readingWithin } = await import("@core/eoria/boundary");
    return readingWithin(context.boundary, () => tool.run(args, context));
  },
});

export const server = defineServer({
  key: "eoria",
  package: pkg,
  skill: () => import("./skill.ts"),
  serverInfo: { name: "eoria", version: pkg.version },
  instructions:
    "React Native components, copied into the app as source. Search, view, then add; run any installCommand yourself. Update merges with the user's edits. The app's own copy of a component outranks the docs and the registry, so read it before you use it.",
  tools: [list, search, view, docs, info, doctor, add, diff, update, remove].map(bounded),
  settings: Object.values(settings),
  settingAliases: [{ for: kitSettings.projectDir, flag: "cwd", schema: existingFolder }],
  formatError: ({ message }) => message,
});
