import { type Host, LAST_WORDS } from "./host.ts";

interface Tool {
  name?: string;
  tools?: Tool[];
}
interface ResponsesRequest {
  tools?: Tool[];
  input: { type?: string; output?: string | { type: string; image_url?: string }[] }[];
}

/** A server's tools come in a namespace, or flat under longer names. */
function callOf(tools: Tool[], tool: string, namespace?: string): object | undefined {
  for (const { name, tools: inner } of tools) {
    const found = inner ? callOf(inner, tool, name) : name?.endsWith(tool) && { name, namespace };
    if (found) return found;
  }
}

/** Codex CLI, which speaks OpenAI's Responses API. */
export const codex: Host = {
  client: "codex",
  package: "@openai/codex",
  settingsFile: ".codex/config.toml",
  setUp: (url, project) => ({
    settings: `model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", metrics_exporter = "none", trace_exporter = "none" }
features = { plugins = false, apps = false }
chatgpt_base_url = "${url}"
openai_base_url = "${url}/v1"
model_providers.mock = { name = "mock", base_url = "${url}/v1", wire_api = "responses" }
projects.${JSON.stringify(project)}.trust_level = "trusted"
`,
    env: {},
  }),
  // Codex waits only a second for a server that is not required, which a busy machine can miss.
  args: (prompt, call) => [
    "exec",
    ...(call ? ["--config", "mcp_servers.wireweave.required=true"] : []),
    "--skip-git-repo-check",
    prompt,
  ],
  loadSkill: (name) => ({ prompt: `Use $${name} to show me a wireframe.` }),
  asksBeforeHooks: true,
  route: /^\/v1\/responses$/,
  turn(request, wanted) {
    const { tools = [], input }: ResponsesRequest = JSON.parse(request);
    const results = input.filter(({ type }) => type === "function_call_output");
    const call = wanted && results.length === 0 && callOf(tools, wanted.tool);
    const item = call
      ? { type: "function_call", id: "fc_1", call_id: "call_1", ...call, arguments: JSON.stringify(wanted.args) }
      : {
          type: "message",
          id: "msg_1",
          role: "assistant",
          content: [{ type: "output_text", text: LAST_WORDS, annotations: [] }],
        };
    const empty = call ? { arguments: "" } : { content: [] };
    const done = { ...item, status: "completed" };
    const response = { id: `resp_${input.length}`, object: "response" };
    const events = [
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      { type: "response.output_item.added", output_index: 0, item: { ...item, ...empty, status: "in_progress" } },
      { type: "response.output_item.done", output_index: 0, item: done },
      { type: "response.completed", response: { ...response, status: "completed", output: [done] } },
    ];
    return {
      pictures: results
        .flatMap(({ output }) => (Array.isArray(output) ? output : []))
        .flatMap(({ image_url = "" }) => /^data:image\/png;base64,(.+)/.exec(image_url)?.[1] ?? []),
      events: events.map((data, index) => ({ event: data.type, data: { ...data, sequence_number: index } })),
    };
  },
};
