import { defineTool } from "@core/mcp-kit";
import { CODE_FORMATS } from "@core/screen-formats/names";
import * as z from "zod";
import { sourceArguments, sourceText } from "../source.ts";

export const exportCode = defineTool({
  name: "screen_export",
  description:
    "Write a design into a project as responsive code whose navigation, dialogs and forms work. react uses Tailwind and shadcn/ui. Then follow next.",
  toolset: "export",
  effect: "destructive",
  idempotent: true,
  input: z.object({
    ...sourceArguments,
    to: z.enum(CODE_FORMATS),
    outDir: z.string().min(1).describe("The folder for the files, such as src/screens."),
    overwrite: z.boolean().optional().describe("Replace files that differ. Otherwise they are skipped."),
    dryRun: z.boolean().optional().describe("Write nothing."),
  }),
  async run({ source, path, outDir, ...options }, context) {
    const { exportScreen } = await import("@core/screen-formats/project");
    return exportScreen(await sourceText({ source, path }, context), {
      ...options,
      outDir: context.resolvePath(outDir),
      projectDir: context.resolvePath("."),
      boundary: context.boundary,
    });
  },
  passed: ({ valid }) => valid,
});
