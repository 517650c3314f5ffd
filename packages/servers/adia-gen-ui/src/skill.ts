import { defineSkill } from "@core/mcp-kit";

const messages = "@booking.json";

export const skill = defineSkill({
  description:
    "Turn a wireframe or a sentence into valid A2UI, then picture and refine it. Use to make an A2UI or Adia screen.",
  steps: [
    {
      text: "Write the screen as a wireframe, which is drawn exactly. `--intent` with a sentence gives only a stock screen; when its `confidence` is low, edit the wireframe that comes back.",
      files: {
        "booking.wf":
          'page "Boat hire" {\n  title "Boat hire"\n  input "Name" required\n  select "Boat" ["Canoe", "Dinghy"]\n  button "Book" primary\n}',
      },
      tool: "generate_ui",
      args: { wireframe: "@booking.wf" },
      out: "booking.json",
    },
    {
      text: "Draw it with the real components and look at the picture. Fix whatever `clipped` lists.",
      tool: "preview_ui",
      args: { messages },
      out: "booking.png",
    },
    {
      text: "Make a small change in words. The ids of the other components stay.",
      tool: "refine_ui",
      args: { previousMessages: messages, intent: "add a Phone field after Name" },
      out: "booking.json",
    },
    {
      text: "Before you edit a component by hand, look up its properties.",
      tool: "lookup_component",
      args: { type: "Button" },
    },
    { text: "After such an edit, validate the document.", tool: "validate_schema", args: { messages } },
  ],
});
