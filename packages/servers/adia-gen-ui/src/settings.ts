import { defineSetting, httpSettings, optionalText, type SettingAlias } from "@core/mcp-kit";
import * as z from "zod";

function provider(name: "anthropic" | "openai" | "gemini", title: string) {
  const setting = (suffix: string, description: string, secret = false) =>
    defineSetting({ env: `${name.toUpperCase()}_${suffix}`, description, schema: optionalText(), secret });
  return {
    provider: name,
    apiKey: setting(
      "API_KEY",
      `${title} key, used when the host offers or allows no sampling. Also read from .env.`,
      true,
    ),
    model: setting("MODEL", `The ${title} model to ask.`),
    baseURL: setting("BASE_URL", `Address of a proxy for the ${title} API.`),
  };
}

/** In order of preference. */
export const PROVIDERS = [
  provider("anthropic", "Anthropic"),
  provider("openai", "OpenAI"),
  provider("gemini", "Gemini"),
];

export const settings = PROVIDERS.flatMap(({ apiKey, model, baseURL }) => [apiKey, model, baseURL]);

export const settingAliases: SettingAlias[] = [
  { for: httpSettings.port, env: "MCP_HTTP_PORT" },
  // Setting the port is what turns HTTP on.
  { for: httpSettings.transport, env: "MCP_HTTP_PORT", schema: z.string().transform(() => "http") },
  { for: httpSettings.host, env: "MCP_HTTP_HOST" },
  { for: httpSettings.token, env: "MCP_HTTP_TOKEN" },
  { for: httpSettings.sessionIdleMs, env: "MCP_SESSION_TTL_MS" },
];
