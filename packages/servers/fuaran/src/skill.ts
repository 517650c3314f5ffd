import { defineSkill } from "@core/mcp-kit";

export const skill = defineSkill({
  description:
    "Build, edit, validate and picture a Fuaran UI tree. Use when a project describes its UI in Fuaran JSON.",
  steps: [
    {
      text: "Start from a recipe, which is a valid tree.",
      tool: "fuaran_recipe",
      args: { query: "row of KPI tiles" },
      out: "tree.json",
    },
    {
      text: "Look up the fields of a node or an op, and do not guess them. Without `--kind` it lists them all.",
      tool: "fuaran_vocabulary",
      args: { kind: "Metric" },
    },
    {
      text: "Edit the tree with ops. Either all of them apply or none does.",
      files: { "ops.json": '[{ "$type": "UpdateProp", "target": "revenue", "path": "Label", "value": "Sales" }]' },
      tool: "fuaran_apply",
      args: { json: "@tree.json", ops: "@ops.json" },
      out: "tree.json",
    },
    {
      text: "Validate a tree that you edited by hand. Each diagnostic has a path and a fix.",
      tool: "fuaran_validate",
      args: { json: "@tree.json" },
    },
    {
      text: "Draw it and look at the picture. Fix whatever `clipped` lists. None of these steps needs credentials; only `fuaran_generate` does.",
      tool: "fuaran_preview",
      args: { json: "@tree.json" },
      out: "tree.png",
    },
  ],
});
