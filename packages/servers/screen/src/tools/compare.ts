import { defineTool, reply } from "@core/mcp-kit";
import * as z from "zod";
import { pageOptions, url, width } from "../page.ts";
import { sourceArguments, sourceText } from "../source.ts";

export const compare = defineTool({
  name: "screen_compare",
  description:
    "Check a running page against its design, clicking the designed flows. Names what is missing, changed, moved or broken, each with a fix, and marks it on a picture. Styles and sample data do not count.",
  toolset: "check",
  effect: "read",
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
      .describe("Also look for what is clipped or gone at these, such as [390, 768]."),
  }),
  async run({ url, source, path, ...options }, context) {
    const { compareScreen } = await import("@core/screen-live");
    const design = await sourceText({ source, path }, context);
    const { pictures, ...data } = await compareScreen(design, {
      ...(await pageOptions(url, context)),
      ...options,
      onClick: (count, what) => context.progress(count, undefined, what),
    });
    return reply({ data, pictures });
  },
  passed: ({ parts }) => parts.data?.matches === true,
});
