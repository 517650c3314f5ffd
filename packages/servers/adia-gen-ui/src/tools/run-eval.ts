import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { within } from "../within.ts";

export const runEval = defineTool({
  name: "run_eval",
  description: "Score the rules on the bundled intents that they were tuned to: a regression check. Stores nothing.",
  toolset: "feedback",
  effect: "read",
  input: z.object({
    domain: z.string().optional(),
    limit: z.int().min(1).optional(),
    set: z.preprocess(
      (name) => (name === "held-out" ? "later" : name),
      z.enum(["all", "tuning", "later"]).default("all"),
    ),
  }),
  async run({ domain, limit, set }) {
    const engine = await import("@core/adia-compose/eval");
    const cases = within(engine.evalCases, "domain", domain).filter((each) => set === "all" || each.set === set);
    return engine.runEval(cases.slice(0, limit));
  },
});
