import { type Host, LAST_WORDS } from "./host.ts";

interface Part {
  inlineData?: { mimeType: string; data: string };
  functionResponse?: { parts?: Part[] };
}
interface GenerateContentRequest {
  tools?: { functionDeclarations?: { name: string }[] }[];
  contents: { parts: Part[] }[];
}

/** Gemini CLI, which speaks Google's `streamGenerateContent`. */
export const gemini: Host = {
  client: "gemini",
  package: "@google/gemini-cli",
  settingsFile: ".gemini/settings.json",
  setUp: (url) => ({
    settings: JSON.stringify({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
    }),
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "mock", GEMINI_CLI_TRUST_WORKSPACE: "true" },
  }),
  // Without a terminal, it offers the model only the tools that need no consent.
  args: (prompt, call) => [
    ...["--model", "gemini-2.5-pro", "--prompt", prompt],
    ...(call ? ["--allowed-tools", call.tool === "activate_skill" ? call.tool : `mcp_wireweave_${call.tool}`] : []),
  ],
  loadSkill: (name) => ({ call: { tool: "activate_skill", args: { name } } }),
  route: /^\/v1beta\/models\/[^/]+:streamGenerateContent\?alt=sse$/,
  turn(request, call) {
    const { tools = [], contents }: GenerateContentRequest = JSON.parse(request);
    const parts = contents.flatMap((content) => content.parts);
    const tool = tools
      .flatMap((each) => each.functionDeclarations ?? [])
      .find(({ name }) => call && name.endsWith(call.tool));
    const part =
      tool && !parts.some((each) => each.functionResponse)
        ? { functionCall: { name: tool.name, args: call?.args } }
        : { text: LAST_WORDS };
    return {
      // A picture comes inside the function's response or beside it, by the model's generation.
      pictures: parts
        .flatMap((each) => each.functionResponse?.parts ?? each)
        .flatMap(({ inlineData }) => (inlineData?.mimeType === "image/png" ? inlineData.data : [])),
      events: [
        { data: { candidates: [{ index: 0, content: { role: "model", parts: [part] }, finishReason: "STOP" }] } },
      ],
    };
  },
};
