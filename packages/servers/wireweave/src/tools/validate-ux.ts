import { defineTool } from "@core/mcp-kit";
import { SEVERITIES, UX_CATEGORIES } from "@core/wireweave/choices";
import * as z from "zod";
import { engine, sourceText } from "../language.ts";

export const validateUx = defineTool({
  name: "wireweave_validate_ux",
  description:
    "Review a wireframe for usability and accessibility. Gives a score from 0 to 100, and issues with advice.",
  toolset: "check",
  effect: "read",
  input: z.object({
    source: sourceText(),
    categories: z.array(z.enum(UX_CATEGORIES)).optional(),
    minSeverity: z.enum(SEVERITIES).default("info"),
    maxIssues: z.number().min(0).optional(),
    disabledRules: z.array(z.string()).optional(),
  }),
  async run({ source, ...options }) {
    const { withDocument, checkUx } = await engine();
    return withDocument(source, (document) => checkUx(document, options));
  },
  passed: (output) => output.success && output.valid,
});
