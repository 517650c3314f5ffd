import { defineSetting, httpSettings, onOrOff, type SettingAlias, wholeNumber } from "@core/mcp-kit";
import * as z from "zod";

const isBaseUrl = (text: string) => /^https?:\/\/[^?#@]+$/i.test(text) && URL.canParse(text);

export const apiSettings = {
  key: defineSetting({
    env: "WIREWEAVE_API_KEY",
    description: "Key of the hosted service or of a team server. Without one, the library is local.",
    schema: z
      .string()
      .regex(/^[!-~]+$/, "must be plain ASCII with no spaces")
      .optional(),
    secret: true,
  }),
  url: defineSetting({
    env: "WIREWEAVE_API_URL",
    description: "The only address that the key is sent to. Default: https://api.wireweave.org.",
    schema: z
      .string()
      .refine(isBaseUrl, "must be an http or https address with no user, query or fragment")
      .default("https://api.wireweave.org"),
  }),
  timeoutMs: defineSetting({
    env: "WIREWEAVE_API_TIMEOUT_MS",
    description: "Time allowed for one request to the API. Default: 30000.",
    schema: wholeNumber(1, 600_000).default(30_000),
  }),
  hostedReference: defineSetting({
    env: "WIREWEAVE_HOSTED_REFERENCE",
    description: "Fetch the guide, grammar, patterns, examples and UX rules from the API. Needs a key.",
    schema: onOrOff(),
  }),
};

export const settingAliases: SettingAlias[] = [
  { for: httpSettings.transport, env: "WIREWEAVE_TRANSPORT" },
  { for: httpSettings.port, env: "WIREWEAVE_MCP_PORT", default: "3305", schema: wholeNumber(1, 65535) },
  { for: httpSettings.host, env: "WIREWEAVE_MCP_HOST" },
  { for: httpSettings.maxSessions, env: "WIREWEAVE_MCP_MAX_SESSIONS", default: "10" },
  { for: httpSettings.token, env: "WIREWEAVE_MCP_TOKEN" },
  { for: httpSettings.allowedOrigins, env: "WIREWEAVE_MCP_ALLOWED_ORIGINS" },
];
