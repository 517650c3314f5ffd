import { errorMessage, UserError } from "@core/diagnostics";
import type { LanguageModel } from "ai";

export interface Question {
  system?: string;
  messages: { role: "user" | "assistant"; text: string }[];
  maxTokens: number;
}

export type Ask = (question: Question) => Promise<{ text: string; model: string }>;

export interface Account {
  provider: "anthropic" | "openai" | "gemini";
  apiKey: string;
  model?: string;
  /** The API's address, with its version, where it is not the provider's own. */
  baseURL?: string;
}

type Connect = (options: { apiKey: string; baseURL?: string }) => (model: string) => LanguageModel;

const PROVIDERS = {
  anthropic: { model: "claude-sonnet-4-5", load: async () => (await import("@ai-sdk/anthropic")).createAnthropic },
  openai: { model: "gpt-5-mini", load: async () => (await import("@ai-sdk/openai")).createOpenAI },
  gemini: { model: "gemini-flash-latest", load: async () => (await import("@ai-sdk/google")).createGoogleGenerativeAI },
} satisfies Record<Account["provider"], { model: string; load(): Promise<Connect> }>;

const TIMEOUT_MS = 120_000;

/** Asks the account's model. The library retries a rate limit or an outage twice, and honours `Retry-After`. */
export function askWith(
  { provider, apiKey, baseURL, model = PROVIDERS[provider].model }: Account,
  signal?: AbortSignal,
): Ask {
  return async ({ system, messages, maxTokens }) => {
    const [{ generateText }, connect] = await Promise.all([import("ai"), PROVIDERS[provider].load()]);
    // The library would log to stdout, which carries the protocol.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    try {
      const { text } = await generateText({
        model: connect({ apiKey, baseURL })(model),
        system,
        messages: messages.map(({ role, text: content }) => ({ role, content })),
        maxOutputTokens: maxTokens,
        abortSignal: signal,
        timeout: TIMEOUT_MS,
      });
      return { text, model };
    } catch (error) {
      signal?.throwIfAborted();
      throw new UserError("MODEL_FAILED", `${provider} (${model}) did not answer: ${errorMessage(error)}`);
    }
  };
}
