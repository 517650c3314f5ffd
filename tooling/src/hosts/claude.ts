import { type Host, LAST_WORDS } from "./host.ts";

interface Block {
  type: string;
  content?: string | Block[];
  source?: { data?: string };
}
interface MessagesRequest {
  model: string;
  tools?: { name: string }[];
  messages: { content: string | Block[] }[];
}

const blocksOf = ({ content }: { content?: string | Block[] }) => (Array.isArray(content) ? content : []);

/** Claude Code, which speaks Anthropic's Messages API. */
export const claude: Host = {
  client: "claude",
  package: "@anthropic-ai/claude-code",
  script: "cli-wrapper.cjs",
  settingsFile: ".claude/settings.json",
  setUp: (url) => ({
    settings: JSON.stringify({ enableAllProjectMcpServers: true }),
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "mock",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
      // Otherwise the model has to search for an MCP tool before it can call it.
      ENABLE_TOOL_SEARCH: "false",
    },
  }),
  args: (prompt, call) => [
    "--print",
    prompt,
    ...(call ? ["--allowedTools", call.tool === "Skill" ? call.tool : `mcp__wireweave__${call.tool}`] : []),
  ],
  loadSkill: (skill) => ({ call: { tool: "Skill", args: { skill } } }),
  route: /^\/v1\/messages(\?|$)/,
  turn(request, call) {
    const { model, tools = [], messages }: MessagesRequest = JSON.parse(request);
    const results = messages.flatMap(blocksOf).filter(({ type }) => type === "tool_result");
    const tool = call && results.length === 0 && tools.find(({ name }) => name.endsWith(call.tool));
    const [content_block, delta] = tool
      ? [
          { type: "tool_use", id: "toolu_1", name: tool.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.args) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: LAST_WORDS },
        ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${messages.length}`, type: "message", role: "assistant", model, content: [], usage };
    const events = [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
    return {
      pictures: results.flatMap(blocksOf).flatMap(({ source }) => source?.data ?? []),
      events: events.map((data) => ({ event: data.type, data })),
    };
  },
};
