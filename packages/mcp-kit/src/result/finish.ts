import { UserError } from "@core/diagnostics";
import type { ServerContext } from "../definition/context.ts";
import type { ResourceTemplate } from "../definition/resource.ts";
import { describeFailure } from "./failure.ts";
import type { ContentBlock, ReplyParts, ToolResult } from "./reply.ts";
import type { Secrets } from "./secrets.ts";
import { summarise, summaryRoom } from "./summary.ts";

export const savedResults: ResourceTemplate = {
  uriTemplate: "result://{name}/{part}",
  name: "Long result",
  description: "One part of a result that was too long for its reply. Parts count from 1 and are kept for a day.",
  mimeType: "text/plain",
  async read({ name = "", part }, { dataDir, budget }) {
    const { readSavedPart } = await import("./saved-results.ts");
    return readSavedPart(dataDir, name, Number(part), budget);
  },
};

/** The one exit of every tool call: removes secrets, then holds the result to the budget. */
export async function finish(parts: ReplyParts, secrets: Secrets, context: ServerContext): Promise<ToolResult> {
  const clean = parts.data && secrets.fromData(parts.data);
  const isJson = parts.text === undefined;
  let text = parts.text === undefined ? (clean?.json ?? "") : secrets.fromText(parts.text);
  let structured =
    clean && ((Array.isArray(clean.data) ? { items: clean.data } : clean.data) as Record<string, unknown>);

  if (text.length > context.budget || (clean?.json.length ?? 0) > context.budget) {
    const fullResult = await keepWhole(clean?.json ?? text, clean ? "json" : "txt", context);
    const room = summaryRoom(context.budget);
    const how = `Read the file ${fullResult.path}, or the resource ${fullResult.uri} (parts 1 to ${fullResult.parts}).`;
    const note = `This is only the start of a result of ${fullResult.characters} characters. ${how}`;
    if (structured) {
      const { kept, omitted } = summarise(structured, room);
      structured = {
        ...kept,
        truncated: true,
        omitted,
        fullResult: { ...fullResult, note: "Read path, or uri part by part." },
      };
    }
    if (isJson) text = JSON.stringify(structured);
    else if (text.length > context.budget) text = `${text.slice(0, text.lastIndexOf("\n", room) + 1)}\n[${note}]`;
  }

  const pictures = (parts.pictures ?? []).map(
    (png): ContentBlock => ({ type: "image", mimeType: "image/png", data: Buffer.from(png).toString("base64") }),
  );
  const texts = [text, ...(parts.notes ?? []).map((note) => secrets.fromText(note))];
  const result: ToolResult = {
    content: [...texts.map((each): ContentBlock => ({ type: "text", text: each })), ...pictures],
  };
  if (structured && !parts.isError && pictures.length === 0) result.structuredContent = structured;
  if (parts.isError) result.isError = true;
  if (parts.meta) result._meta = secrets.fromData(parts.meta).data;
  return result;
}

async function keepWhole(text: string, extension: "json" | "txt", { dataDir, budget }: ServerContext) {
  const { saveResult, countParts } = await import("./saved-results.ts");
  try {
    const { name, path } = await saveResult(dataDir, text, extension);
    return { path, uri: `result://${name}/1`, parts: countParts(text, budget), characters: text.length };
  } catch (error) {
    throw new UserError(
      "RESULT_TOO_LONG",
      `The call finished, but its result of ${text.length} characters is over the budget and could not be saved. ` +
        `${describeFailure(error).message} Set MCP_KIT_DATA_DIR, or raise MCP_KIT_MAX_RESULT_CHARS.`,
    );
  }
}
