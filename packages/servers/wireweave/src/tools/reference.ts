import { type Context, defineResource, defineTool } from "@core/mcp-kit";
import { EXAMPLE_CATEGORIES, type ExampleCategory } from "@core/wireweave/choices";
import * as z from "zod";
import { engine } from "../language.ts";
import { apiSettings } from "../settings.ts";

type Choice = { category?: ExampleCategory; limit?: number };
type Write = (language: Awaited<ReturnType<typeof engine>>, choice: Choice) => string;

/** The fields of a hosted reply are unknown, so each becomes a section: a text as it is, anything else as JSON. */
function asMarkdown(data: unknown): string {
  if (typeof data === "string") return data;
  if (typeof data !== "object" || data === null || Array.isArray(data))
    return `\`\`\`json\n${JSON.stringify(data, null, 2)}\n\`\`\``;
  const fields = Object.entries(data).filter(([name]) => name !== "_credits");
  return fields.map(([name, value]) => (fields.length > 1 ? `## ${name}\n\n` : "") + asMarkdown(value)).join("\n\n");
}

/** One text, offered both as a tool and as a resource. */
function reference(name: string, description: string, write: Write, input: z.ZodType<Choice> = z.object({})) {
  async function read(choice: Choice, context: Context) {
    if (!context.setting(apiSettings.hostedReference)) return write(await engine(), choice);
    const { callApi, asOutput } = await import("../library/proxy.ts");
    return asOutput(await callApi({ method: "GET", path: `/tools/${name}` }, choice, context));
  }
  return {
    tool: defineTool({
      name: `wireweave_${name.replace("-", "_")}`,
      description,
      toolset: "learn",
      effect: "read",
      openWorld: true,
      input,
      run: read,
    }),
    resource: defineResource({
      uri: `wireweave://${name}`,
      name: `Wireweave ${name}`,
      description,
      mimeType: "text/markdown",
      read: async (context) => asMarkdown(await read({}, context)),
    }),
  };
}

const exampleChoice = z.object({
  category: z.enum(EXAMPLE_CATEGORIES).optional().meta({ default: "all" }),
  limit: z.number().min(1).optional().meta({ default: 5 }),
});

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
    exampleChoice,
  ),
  reference("ux-rules", "The rules that wireweave_validate_ux applies, with their ids.", ({ uxRuleList }) =>
    uxRuleList(),
  ),
];
