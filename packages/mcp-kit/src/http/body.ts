import type { IncomingMessage } from "node:http";
import { MAX_MESSAGE_BYTES } from "../protocol/message.ts";

/** The request's text, or `undefined` as soon as it is known to be past the limit. */
export async function readBody(incoming: IncomingMessage): Promise<string | undefined> {
  if (Number(incoming.headers["content-length"]) > MAX_MESSAGE_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  // The socket must outlive the loop, to carry the refusal.
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
