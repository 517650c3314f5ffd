import { defineSkill } from "@core/mcp-kit";

const names = ["button"];

export const skill = defineSkill({
  description:
    "Find, add and update eoria's React Native components, which are copied into the app as source. Use in an app that has eoria.json.",
  steps: [
    { text: "See what the project has installed, and which files were edited.", tool: "get_project_info" },
    { text: "Search by what the component should do.", tool: "search_components", args: { query: "login" } },
    {
      text: "View an item before you add it. If the app already has a copy, read that instead: it outranks the registry and the docs.",
      tool: "view_component",
      args: { name: "button", source: true },
    },
    {
      text: "Add it, with the items that it needs. If the result has an `installCommand`, run that yourself.",
      tool: "add_components",
      args: { names },
    },
    { text: "Later, see how the app's copy differs from the registry.", tool: "diff_components", args: { names } },
    {
      text: "Update it. Local edits are merged; where lines clash, yours stay and the result shows both sides.",
      tool: "update_components",
      args: { names },
    },
  ],
});
