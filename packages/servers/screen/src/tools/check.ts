import { defineTool, reply } from "@core/mcp-kit";
import * as z from "zod";
import { only, pageOptions, sendsWrites, url, width, within, withNotes } from "../page.ts";

const reports = new WeakMap<object, string | undefined>();

export const check = defineTool({
  name: "screen_check",
  description:
    "Say whether a running page works: errors, layout at every width, each control, access, and empty or failed data. Gives pass, fail or incomplete, and each fault with its source and a fix. Call it before you say that UI work is done.",
  toolset: "check",
  effect: "read",
  writesWhen: sendsWrites,
  openWorld: true,
  input: z.object({
    url,
    pages: z.int().min(1).max(50).default(1).describe("How many pages, following the app's links."),
    widths: z.array(width).max(12).optional().describe("Only these. Default: every width from 320 to 1440."),
    within,
    only,
  }),
  async run({ url, ...given }, context) {
    const [{ checkPage }, { notes, ...options }] = await Promise.all([
      import("@core/page-check"),
      pageOptions(url, context),
    ]);
    const { pictures, report, ...data } = await checkPage({
      ...options,
      ...given,
      report: context.transport === "cli",
    });
    const output = reply({ data: withNotes(data, notes), pictures });
    reports.set(output, report);
    return output;
  },
  passed: ({ parts }) => parts.data?.verdict === "pass",
  document: (output) => reports.get(output),
});
