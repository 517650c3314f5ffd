import type { Outcome } from "@core/adia-compose/generate";
import type { Execution, Stored } from "@core/adia-compose/store";
import { errorMessage } from "@core/diagnostics";
import type { Context } from "@core/mcp-kit";
import { store } from "./store.ts";

export interface Chain {
  executionId?: string;
  sessionId?: string;
}

const causeOf = (error: unknown) => errorMessage(error).slice(0, 300);

/** The execution that a call goes on from: the one named, else the session's latest. With `notes`, a history that fails is one more note. */
export async function previousOf(context: Context, { executionId, sessionId }: Chain, notes?: string[]) {
  try {
    if (executionId) return await (await context.use(store)).get("execution", executionId);
    return sessionId ? await (await context.use(store)).latestIn(sessionId) : undefined;
  } catch (error) {
    if (!notes) throw error;
    notes.push(`The session's history could not be read, so this is a new screen. ${causeOf(error)}`);
    return undefined;
  }
}

/** Stores an outcome, and gives it with its id. A screen that cannot be stored is still given, with no id. */
export async function record<Result extends Outcome>(
  context: Context,
  outcome: Result,
  about: Omit<Execution, "engine" | "score" | "parent">,
  { sessionId, previous }: { sessionId?: string; previous?: Stored<"execution"> },
) {
  const session = sessionId ?? previous?.session;
  const summary = { ...about, engine: outcome.engine, score: outcome.validation.score, parent: previous?.id };
  try {
    const { id } = await (await context.use(store)).add("execution", { summary, body: outcome.messages, session });
    return { executionId: id, sessionId: session, ...outcome };
  } catch (error) {
    const warning = `The screen was not stored, so it has no executionId; pass its messages to preview_ui and refine_ui. ${causeOf(error)}`;
    return { executionId: null, sessionId: session, ...outcome, warnings: [...outcome.warnings, warning] };
  }
}

/** A refinement counts under the domain and the pattern of the screen that it changes. */
export const lineageOf = (previous: Stored<"execution"> | undefined) => ({
  domain: previous?.summary.domain ?? "unknown",
  pattern: previous?.summary.pattern ?? "custom",
});
