import { httpSettings, type SettingAlias, wholeNumber } from "@core/mcp-kit";

export const settingAliases: SettingAlias[] = [
  { for: httpSettings.transport, env: "WIREWEAVE_TRANSPORT" },
  { for: httpSettings.port, env: "WIREWEAVE_MCP_PORT", default: "3305", schema: wholeNumber(1, 65535) },
  { for: httpSettings.host, env: "WIREWEAVE_MCP_HOST" },
  { for: httpSettings.maxSessions, env: "WIREWEAVE_MCP_MAX_SESSIONS", default: "10" },
  { for: httpSettings.token, env: "WIREWEAVE_MCP_TOKEN" },
  { for: httpSettings.allowedOrigins, env: "WIREWEAVE_MCP_ALLOWED_ORIGINS" },
];
