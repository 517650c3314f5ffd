import { defineTool } from "@core/mcp-kit";
import { DOCUMENT_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";
import { pageOptions, url, width } from "../page.ts";

export const capture = defineTool({
  name: "screen_capture",
  description: "Turn what a browser shows of a page into a design, to read or redesign it.",
  toolset: "check",
  effect: "read",
  openWorld: true,
  input: z.object({ url, to: z.enum(DOCUMENT_FORMATS).default("wireweave"), width: width.default(1280) }),
  run: async ({ url, ...options }, context) =>
    (await import("@core/screen-live")).captureScreen({ ...options, ...(await pageOptions(url, context)) }),
  document: ({ output }) => output,
});
