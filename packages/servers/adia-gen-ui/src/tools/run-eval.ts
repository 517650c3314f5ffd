import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { within } from "../within.ts";

export const runEval = defineTool({
  name: "run_eval",
  description: "Score the rules on bundled intents, in both dialects. Stores nothing.",
  toolset: "feedback",
  effect: "read",
  input: z.object({
    domain: z.string().optional(),
    limit: z.int().min(1).optional(),
    set: z.enum(["all", "tuning", "held-out"]).default("all"),
  }),
  async run({ domain, limit, set }) {
    const engine = await import("@core/adia-compose/eval");
    const cases = within(engine.evalCases, "domain", domain).filter(
      ({ heldOut }) => set === "all" || heldOut === (set === "held-out"),
    );
    return engine.runEval(cases.slice(0, limit));
  },
});
