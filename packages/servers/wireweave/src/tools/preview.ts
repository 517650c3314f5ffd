import { defineTool, previewDocument, previewView, previewWidths, showPage } from "@core/mcp-kit";
import { DEVICE_NAMES, THEMES } from "@core/wireweave/choices";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

export const preview = defineTool({
  name: "wireweave_preview",
  description: "See a wireframe as a PNG: each page, dialog and menu. Also lists what is clipped.",
  toolset: "render",
  effect: "read",
  input: z.object({
    source: sourceText(),
    page: z
      .union([z.string(), z.number().transform(String)])
      .optional()
      .describe("Title, or number from 1. Default: all."),
    device: z.enum(DEVICE_NAMES).optional(),
    widths: previewWidths,
    tab: z.string().optional().describe("Label of the tab to show."),
    theme: z.enum(THEMES).default("light"),
  }),
  view: previewView,
  async run({ source, widths, ...options }, context) {
    const { parse, planPicture } = await engine();
    const parsed = parse(source);
    if (!parsed.success) return parsed;
    if (parsed.pageCount === 0)
      return { success: true, pageCount: 0, frames: [], note: "There is no page to draw. Add one: page { … }" };
    const { frames, leftOut, ...page } = planPicture(parsed.ast, options);
    const rest = leftOut.length > 0 && {
      leftOut: leftOut.slice(0, 50),
      note: `${leftOut.length} frames did not fit. Ask for one page.`,
    };
    const summary = { success: true, pageCount: parsed.pageCount, frames, ...rest, diagnostics: parsed.diagnostics };
    const atWidth = (width: number) => planPicture(parsed.ast, { ...options, width });
    return showPage(context, { clipping: import("@core/page-check/clipped"), ...page, summary, widths, atWidth });
  },
  passed: succeeded,
  document: previewDocument,
});
