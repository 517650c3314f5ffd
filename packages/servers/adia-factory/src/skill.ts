import { defineSkill } from "@core/mcp-kit";

export const skill = defineSkill({
  description:
    "Scaffold, audit and verify an app that is built on the Adia web components. Use when you create or change one.",
  steps: [
    {
      text: "In an existing project, begin by finding its rendering mode, framework and shell. Ask the user whatever the result is unsure of.",
      tool: "orient_app",
    },
    {
      text: "For a new app, scaffold it. It runs offline, with no install.",
      tool: "scaffold_app",
      args: { name: "Shop", shell: "simple" },
    },
    { text: "Add a page inside the app's shell.", tool: "scaffold_page", args: { name: "About", outDir: "shop/app" } },
    {
      text: "Add a custom element.",
      tool: "scaffold_component",
      args: { name: "price tag", outDir: "shop/app/shared" },
    },
    {
      text: "After each change, audit the code. Every finding has a line and a fix.",
      tool: "audit_structure",
      args: { path: "shop" },
    },
    {
      text: "Then load it in a browser, and look at the picture. Use `--url` for an app that is already running.",
      tool: "verify_surface",
      args: { path: "shop" },
      out: "shop.png",
    },
  ],
});
