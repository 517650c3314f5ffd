export { anyObject, clearableText, jsonText } from "./arguments/fields.ts";
export { type MainOptions, main } from "./cli/main.ts";
export {
  type Context,
  defineService,
  type Host,
  type SampleRequest,
  type ServerContext,
  type Service,
} from "./definition/context.ts";
export { definePrompt, type Prompt, type PromptMessage } from "./definition/prompt.ts";
export { defineResource, defineResourceTemplate, type Resource, type ResourceTemplate } from "./definition/resource.ts";
export { type Command, defineServer, type Failure, type ServerDefinition } from "./definition/server.ts";
export { defineSetting, type Setting, type SettingAlias } from "./definition/setting.ts";
export { defineSkill, type Skill } from "./definition/skill.ts";
export { defineTool, type Tool, type ToolOutput } from "./definition/tool.ts";
export { createServer, type EmbeddedServer, type ServerOptions, type ServerTransport } from "./embedded.ts";
export {
  camera,
  type PreviewReply,
  previewDocument,
  previewView,
  previewWidths,
  showPage,
  stagedView,
} from "./preview/preview.ts";
export { fitBudget, type Page, page } from "./result/page.ts";
export { type Reply, reply, type ToolResult } from "./result/reply.ts";
export { commaList, httpSettings, kitSettings, onOrOff, optionalText, wholeNumber } from "./runtime/kit-settings.ts";
export { pageAccess, pageSettings } from "./runtime/page-settings.ts";
export { provide } from "./runtime/services.ts";
