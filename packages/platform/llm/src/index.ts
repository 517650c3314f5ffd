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
  /** The API's address, where it is not the provider's own. */
  baseURL?: string;
}

type Choose = (model: string) => LanguageModel;
type Connect = (options: { apiKey: string; baseURL?: string }) => Choose & { chat?: Choose };

const PROVIDERS = {
  anthropic: { model: "claude-sonnet-5-5", load: async () => (await import("@ai-sdk/anthropic")).createAnthropic },
  openai: { model: "gpt-6.1-terra", load: async () => (await import("@ai-sdk/openai")).createOpenAI },
  gemini: { model: "gemini-flash-latest", load: async () => (await import("@ai-sdk/google")).createGoogleGenerativeAI },
} satisfies Record<Account["provider"], { model: string; load(): Promise<Connect> }>;

const TIMEOUT_MS = 120_000;
const NO_SUCH_ROUTE = new Set([404, 405, 501]);

/** Anthropic's and Google's own clients add the version to a base address, so people leave it out. OpenAI's does not. */
function withVersion(provider: Account["provider"], address: string): string {
  const base = address.replace(/(?<!\/)\/+$/, "");
  if (provider === "openai" || /\/v\d\w*$/.test(base)) return base;
  return `${base}/${provider === "gemini" ? "v1beta" : "v1"}`;
}

/** Asks the account's model. The library retries a rate limit or an outage twice, and honours `Retry-After`. */
export function askWith(
  { provider, apiKey, baseURL, model = PROVIDERS[provider].model }: Account,
  signal?: AbortSignal,
): Ask {
  return async ({ system, messages, maxTokens }) => {
    const [{ generateText }, connect] = await Promise.all([import("ai"), PROVIDERS[provider].load()]);
    // The library would log to stdout, which carries the protocol.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    const options = { apiKey, baseURL: baseURL && withVersion(provider, baseURL) };
    const generate = (through: LanguageModel) =>
      generateText({
        model: through,
        system,
        messages: messages.map(({ role, text: content }) => ({ role, content })),
        maxOutputTokens: maxTokens,
        abortSignal: signal,
        timeout: TIMEOUT_MS,
      });
    try {
      const api = connect(options);
      // Most proxies and local servers have chat completions alone, and a few have only the Responses API.
      const { text } = await (provider === "openai" && baseURL && api.chat
        ? generate(api.chat(model)).catch((error) =>
            NO_SUCH_ROUTE.has(error.statusCode) ? generate(api(model)) : Promise.reject(error),
          )
        : generate(api(model)));
      return { text, model };
    } catch (error) {
      signal?.throwIfAborted();
      const prefix = provider.toUpperCase();
      const { statusCode, responseBody } = Object(error);
      const isUnknown = statusCode === 404 || /model_not_found/.test(responseBody);
      const advice = ` Set ${prefix}_MODEL to a model that this key can use${baseURL ? `, or check ${prefix}_BASE_URL` : ""}.`;
      const cause = errorMessage(error).replaceAll(apiKey, "[redacted]").slice(0, 300);
      throw new UserError("MODEL_FAILED", `${provider} (${model}) did not answer: ${cause}${isUnknown ? advice : ""}`);
    }
  };
}
