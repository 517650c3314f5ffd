import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { libraryCommands } from "./library/commands.ts";
import { prompts } from "./prompts.ts";
import { apiSettings, settingAliases } from "./settings.ts";
import { analyze } from "./tools/analyze.ts";
import { billingTools } from "./tools/billing.ts";
import { diff } from "./tools/diff.ts";
import { exportFigma } from "./tools/export-figma.ts";
import { exportJson } from "./tools/export-json.ts";
import { libraryTools } from "./tools/library.ts";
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
  skill: () => import("./skill.ts"),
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
    ...libraryTools,
    ...billingTools,
  ],
  prompts,
  resources: references.map(({ resource }) => resource),
  settings: Object.values(apiSettings),
  settingAliases,
  commands: libraryCommands,
  async check(context) {
    if (context.setting(apiSettings.key))
      return `the library is at ${context.setting(apiSettings.url)} (not contacted)`;
    const { storage } = await (await import("./library/local.ts")).openLocal(context);
    return `the library is at ${storage.location}`;
  },
  formatError: ({ message, details }) => ({ error: message, ...details }),
  http: { requireToken: true },
});
