import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { needsOneOf } from "../arguments.ts";
import { previousOf } from "../executions.ts";

export const getComposition = defineTool({
  name: "get_composition",
  description: "Give the components of a named composition, or of an execution.",
  toolset: "retrieve",
  effect: "read",
  input: z.object({ name: z.string().optional(), executionId: z.string().optional() }),
  async run({ name, executionId }, context) {
    if (name) {
      const { support, ...composition } = (await import("@core/adia-compose/library")).compositionNamed(name);
      return composition;
    }
    const execution = await previousOf(context, { executionId });
    if (!execution) throw needsOneOf("name", "executionId");
    const { partsOf } = await import("@core/adia-compose/surface");
    const { id, summary, body } = execution;
    const template = body.flatMap((message) => partsOf(message)[1].components ?? []);
    return { name: id, domain: summary.domain, description: summary.intent, keywords: [], template, messages: body };
  },
});
