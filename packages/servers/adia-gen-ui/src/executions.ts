import type { Outcome } from "@core/adia-compose/generate";
import type { Execution, Stored } from "@core/adia-compose/store";
import type { Context } from "@core/mcp-kit";
import { store } from "./store.ts";

export interface Chain {
  executionId?: string;
  sessionId?: string;
}

/** The execution that a call goes on from: the one named, else the session's latest. */
export async function previousOf(context: Context, { executionId, sessionId }: Chain) {
  if (executionId) return (await context.use(store)).get("execution", executionId);
  return sessionId ? (await context.use(store)).latestIn(sessionId) : undefined;
}

/** Stores an outcome, and gives it with its id. */
export async function record<Result extends Outcome>(
  context: Context,
  outcome: Result,
  about: Omit<Execution, "engine" | "score" | "parent">,
  { sessionId, previous }: { sessionId?: string; previous?: Stored<"execution"> },
) {
  const session = sessionId ?? previous?.session;
  const summary = { ...about, engine: outcome.engine, score: outcome.validation.score, parent: previous?.id };
  const { id } = await (await context.use(store)).add("execution", { summary, body: outcome.messages, session });
  return { executionId: id, sessionId: session, ...outcome };
}

/** A refinement counts under the domain and the pattern of the screen that it changes. */
export const lineageOf = (previous: Stored<"execution"> | undefined) => ({
  domain: previous?.summary.domain ?? "unknown",
  pattern: previous?.summary.pattern ?? "custom",
});
