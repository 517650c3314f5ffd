import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { settings } from "./settings.ts";
import { capture } from "./tools/capture.ts";
import { compare } from "./tools/compare.ts";
import { convert } from "./tools/convert.ts";
import { exportCode } from "./tools/export.ts";
import { guide } from "./tools/guide.ts";
import { patterns } from "./tools/patterns.ts";

export const server = defineServer({
  key: "screen",
  package: pkg,
  instructions:
    "Describe a screen once, as Wireweave text: screen_guide shows how, and screen_patterns has whole screens to start from. Then screen_convert gives it in any other format, and screen_export as code. screen_compare checks the running page against it.",
  tools: [guide, patterns, convert, exportCode, capture, compare],
  settings: Object.values(settings),
});
