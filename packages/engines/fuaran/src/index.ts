export { type AskArgs, type AskResult, coerceAnswer, resolveOutcome, runAsk } from "./ask/ask.ts";
export { type ElicitationServerHandle, startElicitationServer } from "./ask/host.ts";
export { buildAnswerPage } from "./ask/page.ts";
export { decodeNode, decodeOp, encodeDocument } from "./codec/decode.ts";
export { encode } from "./codec/encode.ts";
export type { Diagnostic, Finding } from "./codec/reader.ts";
export { runApply, runDiff } from "./edit/documents.ts";
export { decodeAnswer, decodeElicitation, decodeOutcome } from "./elicitation/envelope.ts";
export {
  ENV_ACCESS_TOKEN,
  ENV_ENDPOINT,
  ENV_PROVIDER_KEY,
  type FuaranMcpConfig,
  readConfigFromEnv,
  redactSecrets,
} from "./generate/config.ts";
export { type GenerateToolArgs, type GenerateToolResult, runGenerate } from "./generate/generate.ts";
export { type InspectArgs, type InspectResult, runInspect, UNTRUSTED_TEXT_OBLIGATION } from "./inspect.ts";
export { renderPreview } from "./preview.ts";
export {
  listRecipes,
  type RecipeArgs,
  type RecipeEntry,
  type RecipeResult,
  type RecipeSummary,
  runRecipe,
} from "./recipes/search.ts";
export { runVocabulary } from "./reference.ts";
export { renderMarkdown } from "./render/markdown.ts";
export {
  runScaffold,
  type ScaffoldArgs,
  type ScaffoldFile,
  type ScaffoldPattern,
  type ScaffoldResult,
  type ScaffoldTarget,
} from "./scaffold/scaffold.ts";
export { runValidate, type ValidateArgs, type ValidateResult } from "./validate.ts";
