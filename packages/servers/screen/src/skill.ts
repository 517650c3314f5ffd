import { defineSkill } from "@core/mcp-kit";

const url = "http://localhost:5173";
const path = "join.wf";

export const skill = defineSkill({
  description:
    "Check whether a running web page works, or design a screen and export it as code. Use before you say that UI work is done.",
  steps: [
    {
      text: "## Check a page\n\nStart the app, then check it by its address. An HTML file or a folder works too, and `--pages 5` follows the app's links. The verdict is `pass`, `fail` or `incomplete`. Fix each fault of severity `error`, using its `source` and `fix`, and check again. `incomplete` is not a pass: `notChecked` says what was not seen and how to reach it. The picture numbers the faults. An app's address, sign-in steps and mocked requests belong in `screen.config.json`. No write reaches the app unless that file allows it.",
      tool: "screen_check",
      args: { url },
      out: "check.png",
    },
    {
      text: "## Design a screen\n\nA design is Wireweave text. Read the guide before your first one.",
      tool: "screen_guide",
    },
    {
      text: "Start from a whole screen where one fits, and edit it.",
      tool: "screen_patterns",
      args: { query: "sales dashboard" },
      out: "dashboard.wf",
    },
    {
      text: "Or write the design yourself. Export it as code, then do what `next` says in the result.",
      files: { [path]: 'page "Join" {\n  title "Join us"\n  input "Email" inputType=email required\n}' },
      tool: "screen_export",
      args: { path, to: "react", outDir: "src/screens" },
    },
    {
      text: "Compare the running page with its design, and fix each difference.",
      tool: "screen_compare",
      args: { path, url },
    },
    {
      text: "Convert a design to another format. The losses name what that format cannot hold.",
      tool: "screen_convert",
      args: { path, to: "a2ui" },
      out: "join.json",
    },
    {
      text: "To redesign an existing page, capture it as a design.",
      tool: "screen_capture",
      args: { url },
      out: "captured.wf",
    },
  ],
});
