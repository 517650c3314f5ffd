import { defineTool } from "@core/mcp-kit";
import { THEMES } from "@core/wireweave/choices";
import * as z from "zod";
import { engine, sourceText } from "../language.ts";

export const renderHtmlCode = defineTool({
  name: "wireweave_render_html_code",
  description: "Turn a wireframe into HTML and CSS. To see it, use wireweave_preview.",
  toolset: "render",
  effect: "read",
  input: z.object({
    source: sourceText(),
    theme: z.enum(THEMES).default("light"),
    fullDocument: z.boolean().default(false).describe("One self-contained click-through page."),
    loadImages: z.boolean().optional().describe("Let the page fetch image URLs."),
  }),
  async run({ source, fullDocument, ...options }) {
    const { withDocument, renderDocument, renderFragment } = await engine();
    return withDocument(source, (document): { html: string; css?: string } =>
      fullDocument ? { html: renderDocument(document, options) } : renderFragment(document, options),
    );
  },
  passed: (output) => output.success,
  document(output) {
    if (!output.success || !output.html) return undefined;
    return output.css ? `<meta charset="utf-8"><style>${output.css}</style>\n${output.html}` : output.html;
  },
});
