import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { dialect, messagesOf } from "../arguments.ts";
import { leanOutcome } from "../lean.ts";
import { findModel } from "../model.ts";

export const convertHtml = defineTool({
  name: "convert_html",
  description:
    "Turn HTML into A2UI. Visible text, layout, fields and hints are kept; scripts and hidden parts are dropped.",
  toolset: "validate",
  effect: "read",
  openWorld: true,
  input: z.object({
    html: z.string(),
    mode: z.enum(["instant", "reasoning"]).default("instant").describe("reasoning asks a model."),
    dialect: dialect(),
  }),
  async run({ html, mode, dialect }, context) {
    const { convertHtml } = await import("@core/adia-compose/html");
    return convertHtml(html, dialect, mode === "reasoning" ? { model: await findModel(context) } : undefined);
  },
  lean: leanOutcome,
  document: messagesOf,
});
