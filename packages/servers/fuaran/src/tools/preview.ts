import { anyObject, defineTool, jsonText, previewDocument, previewView, previewWidths, showPage } from "@core/mcp-kit";
import * as z from "zod";

const byName = anyObject().optional();
const sampleData = z.strictObject({
  queries: byName,
  state: byName,
  filters: byName,
  selections: byName,
  i18n: byName,
});
const SHOWN = 25;

export const preview = defineTool({
  name: "fuaran_preview",
  description: "See a tree as a PNG, with what is clipped. Bindings with no value show as stand-ins.",
  toolset: "check",
  effect: "read",
  view: previewView,
  input: z.object({
    json: jsonText(),
    data: anyObject()
      .pipe(sampleData)
      .optional()
      .describe("Sample values by name, under queries, state, filters, selections, i18n"),
    width: z.number().int().min(240).max(2400).default(800),
    widths: previewWidths,
  }),
  async run({ json, data, width, widths }, context) {
    const page = (await import("@core/fuaran/preview")).renderPreview(json, data);
    if (!page.ok) return page;
    const lists = Object.entries({ findings: page.findings, standIns: page.standIns, notes: page.notes }).filter(
      ([, items]) => items.length > 0,
    );
    const counted = lists.flatMap(([key, items]) => [
      [key, items.slice(0, SHOWN)],
      ...(items.length > SHOWN ? [[`${key}Total`, items.length]] : []),
    ]);
    return showPage(context, {
      clipping: import("@core/page-check/clipped"),
      html: page.html,
      viewport: { width, height: 120 },
      widths,
      summary: { ok: true, ...Object.fromEntries(counted) },
    });
  },
  passed: (output) => previewDocument(output) !== undefined,
  document: previewDocument,
});
