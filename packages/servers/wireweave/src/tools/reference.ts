import { type Context, defineResource, defineTool } from "@core/mcp-kit";
import { EXAMPLE_CATEGORIES, type ExampleCategory } from "@core/wireweave/choices";
import * as z from "zod";
import { engine } from "../language.ts";

type Choice = { category?: ExampleCategory; limit?: number };

/** One text, offered both as a tool and as a resource. */
function reference(
  name: string,
  description: string,
  write: (language: Awaited<ReturnType<typeof engine>>, choice: Choice) => string,
  input: z.ZodType<Choice> = z.object({}),
) {
  const read = async (choice: Choice, _context: Context) => write(await engine(), choice);
  return {
    tool: defineTool({
      name: `wireweave_${name.replace("-", "_")}`,
      description,
      toolset: "learn",
      effect: "read",
      input,
      run: read,
    }),
    resource: defineResource({
      uri: `wireweave://${name}`,
      name: `Wireweave ${name}`,
      description,
      mimeType: "text/markdown",
      read: (context) => read({}, context),
    }),
  };
}

export const references = [
  reference("guide", "Start here: how to write a wireframe, with every element and attribute.", ({ guide }) => guide()),
  reference("grammar", "The exact syntax of the wireframe language.", ({ grammar }) => grammar()),
  reference("patterns", "Snippets for common layouts, such as app shells, forms and dialogs.", ({ patterns }) =>
    patterns(),
  ),
  reference(
    "examples",
    "Whole wireframes to start from.",
    ({ examples }, { category, limit }) => examples(category, limit),
    z.object({
      category: z.enum(EXAMPLE_CATEGORIES).default("all"),
      limit: z.number().min(1).optional().meta({ default: 5 }),
    }),
  ),
  reference("ux-rules", "The rules that wireweave_validate_ux applies, with their ids.", ({ uxRuleList }) =>
    uxRuleList(),
  ),
];
