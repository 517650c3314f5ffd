import { defineTool, showPage } from "@core/mcp-kit";
import * as z from "zod";
import { engine, sourceText, succeeded } from "../language.ts";

export const diff = defineTool({
  name: "wireweave_diff",
  description: "Compare two wireframes by structure: what was added, removed, changed or moved, with its lines.",
  toolset: "check",
  effect: "read",
  input: z.object({
    oldSource: sourceText("oldSource"),
    newSource: sourceText("newSource"),
    ignoreAttributes: z.boolean().default(false),
    ignoreOrder: z.boolean().default(false),
    picture: z.boolean().optional().describe("Also draw the changed pages, before and after."),
  }),
  async run({ oldSource, newSource, picture, ...options }, context) {
    const language = await engine();
    const found = language.diff(oldSource, newSource, options);
    if (!picture || !found.success || found.identical) return found;
    const [before, after] = [language.parse(oldSource), language.parse(newSource)];
    if (!before.success || !after.success) return found;
    const { frames, viewsLeftOut, ...page } = language.planComparison(before.ast, after.ast, found.changes);
    return showPage(context, {
      clipping: import("@core/page-check/clipped"),
      ...page,
      summary: { ...found, frames, ...(viewsLeftOut > 0 && { viewsLeftOut }) },
    });
  },
  passed: succeeded,
});
