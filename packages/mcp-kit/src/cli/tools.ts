import { advertise } from "../arguments/advertise.ts";
import { fullSchema, type JsonSchema } from "../arguments/json-schema.ts";
import type { Tool } from "../definition/tool.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { usageError } from "./flags.ts";

export function findTool({ toolbox }: Runtime, name: string): Tool {
  try {
    return toolbox.find(name);
  } catch (error) {
    throw usageError((error as Error).message);
  }
}

export function toolsCommand(runtime: Runtime, words: string[]): number {
  const [name, ...extra] = words.filter((word) => word !== "--json");
  if (extra.length > 0 || name?.startsWith("-")) throw usageError("Usage: tools [<tool>] [--json]");
  const tool = name === undefined ? undefined : findTool(runtime, name);
  const tools = runtime.toolbox.offered();
  if (words.includes("--json")) {
    const listed = runtime.toolbox.list();
    console.log(JSON.stringify(tool ? listed[tools.indexOf(tool)] : listed, null, 2));
  } else if (tool) {
    console.log(toolHelp(tool));
  } else {
    const width = Math.max(0, ...tools.map((each) => each.name.length));
    for (const each of tools) console.log(`${each.name.padEnd(width)}  ${each.description.split(/(?<=\.)\s/)[0]}`);
  }
  return 0;
}

export function typeName(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.join("|");
  if (!schema.items) return String(schema.type);
  return schema.items.enum ? `(${typeName(schema.items)})[]` : `${typeName(schema.items)}[]`;
}

export function toolHelp(tool: Tool): string {
  const { properties = {}, required = [] } = advertise(fullSchema(tool));
  const rows = Object.entries(properties).map(([name, schema]) => {
    const fallback = schema.default === undefined ? "" : ` (default ${JSON.stringify(schema.default)})`;
    const head = `  --${name} <${typeName(schema)}>${required.includes(name) ? " (required)" : fallback}`;
    return schema.description ? `${head}\n      ${schema.description}` : head;
  });
  return [`${tool.name} (${tool.toolset}, ${tool.effect})`, tool.description, "", ...rows].join("\n").trimEnd();
}
