import { definePrompt } from "@core/mcp-kit";

const CHECK =
  "Run wireweave_validate and wireweave_validate_ux, and mend what they find. Then look at wireweave_preview.";

/** A fence longer than any run of backticks in the code, so that the code cannot end it. */
function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}wireframe\n${code}\n${fence}`;
}

export const prompts = [
  definePrompt({
    name: "improve_ux",
    description: "Review a wireframe and propose a better one.",
    arguments: [{ name: "code", description: "The wireframe's source.", required: true }],
    get: ({ code = "" }) =>
      `Improve this wireframe:\n\n${fenced(code)}\n\nRun wireweave_validate_ux on it and look at wireweave_preview. Propose the changes that matter most, say why, and give the new source.`,
  }),
  definePrompt({
    name: "convert_to_wireframe",
    description: "Redraw an existing interface as a wireframe.",
    arguments: [
      { name: "ui_description", description: "What the interface shows.", required: true },
      { name: "style", description: "minimal, detailed or mobile-first." },
    ],
    get: ({ ui_description, style }) =>
      `Redraw this interface in the Wireweave language${style ? `, in a ${style} style` : ""}:\n\n${ui_description}\n\nRead wireweave_guide first, and take layouts from wireweave_patterns. ${CHECK}`,
  }),
  definePrompt({
    name: "create_wireframe",
    description: "Design a wireframe from a description.",
    arguments: [{ name: "description", description: "The screen or flow to design.", required: true }],
    get: ({ description }) =>
      `Design a wireframe for this:\n\n${description}\n\nRead wireweave_guide, then write the source. ${CHECK}`,
  }),
];
