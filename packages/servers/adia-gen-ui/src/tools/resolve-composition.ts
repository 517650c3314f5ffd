import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { dialect, messagesOf, needsOneOf, plan } from "../arguments.ts";
import { leanOutcome } from "../lean.ts";

export const resolveComposition = defineTool({
  name: "resolve_composition",
  description: "Turn a named composition, or a plan of chunks, into messages and HTML.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({ name: z.string().optional(), plan: plan(), dialect: dialect() }),
  async run({ dialect, ...source }) {
    if (!source.name && !source.plan) throw needsOneOf("name", "plan");
    return (await import("@core/adia-compose/chunks")).resolveComposition(source, dialect);
  },
  lean: leanOutcome,
  document: messagesOf,
});
