import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { settings } from "./settings.ts";
import { capture } from "./tools/capture.ts";
import { check } from "./tools/check.ts";
import { compare } from "./tools/compare.ts";
import { convert } from "./tools/convert.ts";
import { exportCode } from "./tools/export.ts";
import { guide } from "./tools/guide.ts";
import { patterns } from "./tools/patterns.ts";

export const server = defineServer({
  key: "screen",
  package: pkg,
  skill: () => import("./skill.ts"),
  instructions:
    "screen_check says whether a running page works, from its address alone. To design one, describe it once as Wireweave text: screen_guide shows how, and screen_patterns has whole screens to start from. Then screen_convert gives it in any other format, and screen_export as code. screen_compare checks the running page against it.",
  tools: [check, guide, patterns, convert, exportCode, capture, compare],
  settings: Object.values(settings),
  commands: [
    {
      name: "hook",
      description:
        "For a host to run when its agent is about to stop: check the app if UI files changed. See `init --hooks`.",
      run: async (_words, context) => (await import("./hook/command.ts")).runHook(context),
    },
  ],
  stopHook: "hook",
});
