import type { ToolOutput } from "../definition/tool.ts";

export interface ReplyParts<Data extends object = object> {
  /** Sent as `structuredContent`, and as compact JSON text unless `text` is given. */
  data?: Data;
  /** With `data` too, each must hold the whole answer: a host shows its model only one of them. */
  text?: string;
  /** More text blocks after the first. */
  notes?: string[];
  /** PNG bytes. A reply with a picture has no `structuredContent`, because hosts then drop the picture. */
  pictures?: Uint8Array[];
  /** For the host or a view, not for the model. */
  meta?: Record<string, unknown>;
  /** A failure whose body the tool shapes itself. Throwing a `UserError` is the usual way. */
  isError?: boolean;
}

export class Reply<Data extends object = object> {
  constructor(readonly parts: ReplyParts<Data>) {}
}

export function reply<Data extends object>(parts: ReplyParts<Data>): Reply<Data> {
  return new Reply(parts);
}

export function replyParts(output: ToolOutput): ReplyParts {
  if (output instanceof Reply) return output.parts;
  return typeof output === "string" ? { text: output } : { data: output };
}

export type ContentBlock = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

/** The result of `tools/call`. */
export type ToolResult = {
  content: ContentBlock[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  _meta?: Record<string, unknown>;
};
