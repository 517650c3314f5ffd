import { defineTool, reply } from "@core/mcp-kit";
import * as z from "zod";
import { only, pageOptions, sendsWrites, url, width, within, withNotes } from "../page.ts";
import { sourceArguments, sourceText } from "../source.ts";

export const compare = defineTool({
  name: "screen_compare",
  description:
    "Hold a running app to its design: its words, layout, flows, forms, tables and states, and screen_check's rules on each page. Gives pass, fail or incomplete, each difference with a fix, and marked pictures. Styles and bound data do not count.",
  toolset: "check",
  effect: "read",
  writesWhen: sendsWrites,
  openWorld: true,
  input: z.object({
    ...sourceArguments,
    url,
    page: z.coerce
      .string()
      .optional()
      .describe(
        "Only this page of the design: its title, id or number. Otherwise url is the first, and links lead on.",
      ),
    widths: z
      .array(width)
      .max(4)
      .optional()
      .describe("Check the layout only at these, and that no control is gone there."),
    within,
    only,
  }),
  async run({ url, source, path, ...given }, context) {
    const design = await sourceText({ source, path }, context);
    const [{ compareScreen }, { notes, ...options }] = await Promise.all([
      import("@core/screen-live"),
      pageOptions(url, context),
    ]);
    const { pictures, ...data } = await compareScreen(design, { ...options, ...given });
    return reply({ data: withNotes(data, notes), pictures });
  },
  passed: ({ parts }) => parts.data?.matches === true,
});
