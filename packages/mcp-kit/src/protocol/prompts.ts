import type { Context } from "../definition/context.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INVALID_PARAMS, RpcError } from "./rpc-error.ts";

export function listPrompts({ server }: Runtime) {
  return { prompts: (server.prompts ?? []).map(({ get: _get, ...listed }) => listed) };
}

export async function getPrompt(runtime: Runtime, name: string, given: Record<string, unknown>, context: Context) {
  const prompts = runtime.server.prompts ?? [];
  const prompt = prompts.find((each) => each.name === name);
  if (!prompt) {
    const known = prompts.map((each) => each.name).join(", ") || "none";
    throw new RpcError(INVALID_PARAMS, `Unknown prompt: ${name.slice(0, 100)}. Prompts: ${known}.`);
  }
  const args: Record<string, string> = {};
  const missing: string[] = [];
  for (const argument of prompt.arguments ?? []) {
    const value = given[argument.name] ?? "";
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (text.trim()) args[argument.name] = text;
    else if (argument.required) missing.push(`${argument.name} (${argument.description})`);
  }
  if (missing.length > 0) throw new RpcError(INVALID_PARAMS, `Prompt ${name} needs ${missing.join(" and ")}.`);

  const output = await prompt.get(args, context);
  const messages = typeof output === "string" ? [{ role: "user", content: { type: "text", text: output } }] : output;
  return runtime.secrets.fromData({ description: prompt.description, messages }).data;
}
