import { defineTool, jsonText, previewDocument, previewWidths, showPage, stagedView } from "@core/mcp-kit";
import * as z from "zod";
import { needsOneOf } from "../arguments.ts";
import { previousOf } from "../executions.ts";
import { store } from "../store.ts";

const BUNDLED_FONT = "<style>:root{--a-font-sans-fallback:Inter,system-ui,sans-serif!important}</style>";

export const previewUi = defineTool({
  name: "preview_ui",
  description:
    "See a screen as a PNG, drawn with the real components, then each dialog, and learn what is clipped. Give executionId, state_id or messages of either dialect.",
  toolset: "generate",
  effect: "read",
  input: z.object({
    executionId: z.string().optional(),
    state_id: z.string().optional(),
    messages: jsonText().optional(),
    open: z.string().optional().describe("The tab, section or dialog to show."),
    surfaceId: z.string().optional(),
    width: z.int().min(240).max(2560).optional(),
    widths: previewWidths,
    theme: z.enum(["light", "dark"]).optional().meta({ default: "light" }),
  }),
  view: stagedView(async () => (await import("@core/adia-compose/render")).stage),
  async run({ executionId, state_id, messages, width, widths, theme, ...options }, context) {
    let document: unknown = messages ?? (await previousOf(context, { executionId }))?.body;
    if (!document && state_id) {
      const { html } = (await (await context.use(store)).get("state", state_id)).body;
      document = (await (await import("@core/adia-compose/html")).convertHtml(html)).messages;
    }
    if (!document) throw needsOneOf("executionId", "state_id", "messages");
    const { size, dialogs, ...page } = await (await import("@core/adia-compose/render")).previewPage(document, options);
    const viewport = { ...size, width: width ?? size.width };
    const staged = { ...page.staged, stage: page.staged.stage + BUNDLED_FONT };
    const more = dialogs.map(({ drawing, height }) => ({
      staged: { ...staged, drawing },
      viewport: { width: widths?.[0] ?? viewport.width, height },
    }));
    return showPage(context, {
      clipping: import("@core/page-check/clipped"),
      ...page,
      more,
      staged,
      viewport,
      widths,
      colorScheme: theme,
    });
  },
  document: previewDocument,
});
