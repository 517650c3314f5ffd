import { defineSkill } from "@core/mcp-kit";

export const skill = defineSkill({
  description:
    "The team's rules and memory. Use before a coding task to get the rules and past decisions for its files, and afterwards to save what you learnt.",
  steps: [
    {
      text: "Before a task, ask for a brief. Name the paths that you will touch. Search matches words, not meaning, so add related words.",
      tool: "memory_brief",
      args: { task: "restyle the header", paths: ["src/app.css"], related: ["colour", "theme"] },
    },
    {
      text: "Read in full the rules that apply to some files.",
      tool: "policy_for_files",
      args: { paths: ["src/app.css"] },
    },
    {
      text: "Search for an earlier decision. `memory_get` then reads one result whole, by its id.",
      tool: "memory_search",
      args: { query: "which package manager do we use?", related: ["pnpm", "npm"] },
    },
    {
      text: "Afterwards, save what the team should remember, with keywords that someone else might search for. To correct an old note, pass its id as `--supersedes`. Never save a secret.",
      tool: "memory_save",
      args: {
        title: "Colours come from tokens",
        text: "Hex values broke the dark theme, so use the variables in tokens.css.",
        keywords: ["palette", "theme"],
        paths: ["src/app.css"],
      },
    },
  ],
});
