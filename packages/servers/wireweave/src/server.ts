import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { prompts } from "./prompts.ts";
import { settingAliases } from "./settings.ts";
import { analyze } from "./tools/analyze.ts";
import { diff } from "./tools/diff.ts";
import { exportFigma } from "./tools/export-figma.ts";
import { exportJson } from "./tools/export-json.ts";
import { listComponents } from "./tools/list-components.ts";
import { parse } from "./tools/parse.ts";
import { preview } from "./tools/preview.ts";
import { references } from "./tools/reference.ts";
import { renderHtmlCode } from "./tools/render-html-code.ts";
import { validate } from "./tools/validate.ts";
import { validateUx } from "./tools/validate-ux.ts";

export const server = defineServer({
  key: "wireweave",
  package: pkg,
  serverInfo: { name: "wireweave-mcp", version: "1.0.0" },
  instructions:
    "Wireframes as text. Read wireweave_guide, write the source, mend what wireweave_validate lists, then look at wireweave_preview.",
  tools: [
    ...references.map(({ tool }) => tool),
    listComponents,
    validate,
    preview,
    parse,
    renderHtmlCode,
    validateUx,
    diff,
    analyze,
    exportJson,
    exportFigma,
  ],
  prompts,
  resources: references.map(({ resource }) => resource),
  settingAliases,
  formatError: ({ message, details }) => ({ error: message, ...details }),
  http: { requireToken: true },
});
