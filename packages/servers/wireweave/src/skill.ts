import { defineSkill } from "@core/mcp-kit";

const source = "@login.wf";

export const skill = defineSkill({
  description: "Write, validate and picture wireframes in Wireweave text. Use to sketch a screen, or for .wf files.",
  steps: [
    { text: "Read the guide first. It has every element and attribute.", tool: "wireweave_guide" },
    {
      text: "Write the wireframe, and validate it after each edit. Every fault has a line, a column and a fix.",
      files: {
        "login.wf":
          'page "Sign in" device=mobile {\n  title "Welcome back"\n  input "Email" inputType=email required\n  button "Sign in" primary\n}',
      },
      tool: "wireweave_validate",
      args: { source },
    },
    {
      text: "Draw it and look at the picture. Fix whatever `clipped` lists. `--out` with an `.html` name saves a page to click through.",
      tool: "wireweave_preview",
      args: { source },
      out: "login.png",
    },
    { text: "Review it for usability and accessibility.", tool: "wireweave_validate_ux", args: { source } },
    {
      text: "Turn it into HTML and CSS.",
      tool: "wireweave_render_html_code",
      args: { source, fullDocument: true },
      out: "login.html",
    },
  ],
});
