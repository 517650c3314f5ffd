import type { Tool } from "../definition/tool.ts";
import { advertise } from "./advertise.ts";
import { fullSchema, type JsonSchema } from "./json-schema.ts";

/** The build puts the listed schemas here, as JSON by tool name: making them takes a tenth of a start. */
declare const BUILT_SCHEMAS: string | undefined;

export const listedSchema = (tool: Tool): JsonSchema => tool.listedSchema ?? advertise(fullSchema(tool));

export function withBuiltSchemas(tools: readonly Tool[]): Tool[] {
  const built: Record<string, JsonSchema> = typeof BUILT_SCHEMAS === "string" ? JSON.parse(BUILT_SCHEMAS) : {};
  return tools.map((tool) => ({ listedSchema: built[tool.name], ...tool }));
}
