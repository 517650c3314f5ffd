import { UserError } from "@core/diagnostics";
import { anyObject } from "@core/mcp-kit";
import * as z from "zod";

export const DIALECTS = ["adia", "v0.9"] as const;
export const dialect = () => z.enum(DIALECTS).default("adia");
export const sessionId = () => z.string().max(200).optional();
export const maxAttempts = () => z.int().min(1).max(5).default(2).describe("Tries for a model.");
export const plan = () => anyObject().optional().describe("{page, slot_bindings: {slot: chunk name or names}}");

export const needsOneOf = (...names: string[]) =>
  new UserError("INVALID_ARGUMENTS", `Give one of these arguments: ${names.join(", ")}.`);

/** A document, for `call --out`. */
export const messagesOf = ({ messages }: { messages: unknown }) => `${JSON.stringify(messages, null, 2)}\n`;
