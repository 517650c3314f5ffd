import { defineSkill } from "@core/mcp-kit";

const MESSAGES = `[
  { "version": "v0.9", "createSurface": { "surfaceId": "main", "catalogId": "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json" } },
  { "version": "v0.9", "updateComponents": { "surfaceId": "main", "components": [{ "id": "root", "component": "Text", "text": "Hello" }] } }
]`;

export const skill = defineSkill({
  description: "Validate A2UI messages, standard or Adia. Use after you write or change an A2UI document.",
  steps: [
    { text: "List the built-in catalogs, and choose the smallest that will do.", tool: "get_catalog_ladder" },
    {
      text: "Validate the document. Every fault has a JSON Pointer and a fix: mend them all, and validate again. Pass your own catalog as `--catalog @file`.",
      files: { "messages.json": MESSAGES },
      tool: "validate_document",
      args: { messages: "@messages.json" },
    },
    { text: "For the Adia dialect, list its component types and their HTML tags.", tool: "get_registry_map" },
  ],
});
