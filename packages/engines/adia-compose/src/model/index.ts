import { errorMessage, UserError } from "@core/diagnostics";
import type { Ask, Question } from "@core/llm";

/** A model to ask, and how it is reached. */
export interface Model {
  via: "sampling" | "anthropic" | "openai" | "gemini";
  ask: Ask;
  signal?: AbortSignal;
  /** The model to ask if this one cannot be. */
  otherwise?(): Promise<Model | undefined>;
}

/** Which of the rules, the caller's own design and a model made a result. */
export interface Authorship {
  engine: "rules" | "screen" | "wireframe" | Model["via"];
  model?: string;
}

export interface Consultation<Value> {
  system: string;
  prompt: string;
  /** Throws a `UserError` that lists what is wrong with the JSON of a reply. */
  check?(payload: unknown[]): Value | Promise<Value>;
  /** In place of `check`, for a reply that is no JSON. `system` then says what form it takes. */
  read?(reply: string): Value | Promise<Value>;
  attempts?: number;
}

const MAX_TOKENS = 8000;
const FORM = "Reply with JSON between <a2ui-json> and </a2ui-json>, and nothing else.";

export async function payloadOf(reply: string): Promise<unknown[]> {
  // It brings a JSON parser, which a screen that no model makes has no use for.
  const { fixPayload, hasParts, parseModelOutput } = await import("@core/a2ui/model-output");
  if (hasParts(reply)) return parseModelOutput(reply).flatMap(({ a2ui }) => a2ui ?? []);
  return fixPayload(/```\w*\n([^`]*)```/.exec(reply)?.[1] ?? reply);
}

/** Asks until a reply passes its check, showing the model its faults each time. A failure is a warning for the caller. */
export async function consult<Value>(
  { via, ask, signal, otherwise }: Model,
  consultation: Consultation<Value>,
): Promise<{ value: Value; by: Authorship } | { failure: string }> {
  const { system, prompt, check, attempts = 3 } = consultation;
  const { read = async (reply) => check?.(await payloadOf(reply)) as Value } = consultation;
  const messages: Question["messages"] = [{ role: "user", text: prompt }];
  let fault = "";
  for (let attempt = 0; attempt < attempts; attempt++) {
    let answer: Awaited<ReturnType<Ask>>;
    try {
      answer = await ask({
        system: check ? `${system}\n${FORM}` : system,
        messages: [...messages],
        maxTokens: MAX_TOKENS,
      });
    } catch (error) {
      signal?.throwIfAborted();
      const other = await otherwise?.();
      if (other) return consult(other, consultation);
      return { failure: `The model could not be asked, so the rules were used. ${errorMessage(error).slice(0, 500)}` };
    }
    try {
      return { value: await read(answer.text), by: { engine: via, model: answer.model } };
    } catch (error) {
      if (!(error instanceof UserError || error instanceof RangeError)) throw error;
      fault = error.message.slice(0, 3000);
      messages.push(
        // Providers refuse an empty turn.
        { role: "assistant", text: answer.text.trim() || "(nothing)" },
        { role: "user", text: `That cannot be used. ${fault}\nSend the whole answer again, mended.` },
      );
    }
  }
  return {
    failure: `The model gave nothing usable in ${attempts} tries, so the rules were used. ${fault.slice(0, 500)}`,
  };
}

export const NO_MODEL =
  "No model is available, so the rules were used. A model needs a host with sampling, or ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY.";
