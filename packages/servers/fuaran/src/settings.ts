import { ENV_ACCESS_TOKEN, ENV_ENDPOINT, ENV_PROVIDER_KEY } from "@core/fuaran/config";
import type { Fetch } from "@core/fuaran/generate";
import { defineService, defineSetting, optionalText, wholeNumber } from "@core/mcp-kit";

export const settings = {
  endpoint: defineSetting({
    env: ENV_ENDPOINT,
    description: "URL of the generation endpoint. Only fuaran_generate needs it.",
    schema: optionalText(),
  }),
  accessToken: defineSetting({
    env: ENV_ACCESS_TOKEN,
    description: "Access token for the endpoint.",
    schema: optionalText(),
    secret: true,
  }),
  providerKey: defineSetting({
    env: ENV_PROVIDER_KEY,
    description: "Your model provider's key, passed to the endpoint.",
    schema: optionalText(),
    secret: true,
  }),
  timeoutMs: defineSetting({
    env: "FUARAN_TIMEOUT_MS",
    description: "How long to wait for the endpoint. Default: 55000.",
    schema: wholeNumber(1, 3_600_000).optional(),
  }),
};

/** Empty unless a program that embeds the server brings its own fetch. */
export const network = defineService<{ fetch?: Fetch }>({ open: () => ({}) });
