import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { start, tempDir } from "@core/tooling/testing";
import { expect, onTestFinished, test } from "vitest";

const KEY = "test-key-0123456789";
const GOOD = 'Here: <a2ui-json>{"title":"From the model","items":[{"kind":"button","label":"Go"},]}</a2ui-json>';
const BAD = '<a2ui-json>{"items":[{"kind":"buton"}]}</a2ui-json>';
const ASK = { intent: "a Rules button", mode: "thinking" };

/** The path, key header and reply of each API, as its reference gives them. */
const APIS = {
  anthropic: [
    /^\/v1\/messages$/,
    "x-api-key",
    (text) => ({
      id: "msg_1",
      type: "message",
      role: "assistant",
      model: "m",
      content: [{ type: "text", text }],
      stop_reason: "end_turn",
      usage: { input_tokens: 1, output_tokens: 1 },
    }),
  ],
  openai: [
    /\/responses$/,
    "authorization",
    (text) => ({
      id: "resp_1",
      object: "response",
      created_at: 1,
      model: "m",
      status: "completed",
      output: [
        { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] },
      ],
      usage: { input_tokens: 1, output_tokens: 1 },
    }),
  ],
  "openai, chat completions only": [
    /^\/v1\/chat\/completions$/,
    "authorization",
    (content) => ({
      id: "chatcmpl-1",
      object: "chat.completion",
      created: 1,
      model: "m",
      choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    }),
  ],
  gemini: [
    /\/models\/.+:generateContent$/,
    "x-goog-api-key",
    (text) => ({ candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason: "STOP" }] }),
  ],
};

/** Gives each reply in turn. A number is an HTTP failure. */
async function provider(name, replies) {
  const [path, header, bodyOf] = APIS[name];
  const requests = [];
  const server = createServer(async (request, response) => {
    if (!path.test(request.url)) return response.writeHead(404).end("Not Found");
    requests.push(JSON.stringify(await json(request)));
    const reply = request.headers[header]?.endsWith(KEY) ? replies.shift() : 401;
    const failure = { type: "error", error: { type: "api_error", message: `No, ${KEY}` } };
    response.writeHead(typeof reply === "number" ? reply : 200, {
      "content-type": "application/json",
      "retry-after": "0",
    });
    response.end(JSON.stringify(typeof reply === "number" ? failure : bodyOf(reply)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const prefix = name.split(",")[0].toUpperCase();
  return {
    requests,
    env: { [`${prefix}_API_KEY`]: KEY, [`${prefix}_BASE_URL`]: `http://127.0.0.1:${server.address().port}/v1` },
  };
}

async function started(options) {
  const mcp = await start(options);
  onTestFinished(() => mcp.close());
  return mcp;
}

test.each(Object.keys(APIS))("%s is retried after a rate limit, and shown its faults", async (name) => {
  const { env, requests } = await provider(name, [429, BAD, GOOD]);
  const { json: result, text } = await (await started({ env })).call("generate_ui", ASK);
  expect(result).toMatchObject({ engine: name.split(",")[0], warnings: [], validation: { valid: true } });
  expect(text).toContain("From the model");
  expect(requests[2]).toContain("is not a kind");
});

test.each([
  [[BAD, "no JSON", BAD], /nothing usable in 3 tries/],
  [[401], /could not be asked/],
])("the rules step in after %j", async (replies, warning) => {
  const { env } = await provider("anthropic", replies);
  const { json: result, text } = await (await started({ env })).call("generate_ui", ASK);
  expect(result).toMatchObject({ engine: "rules", warnings: [expect.stringMatching(warning)] });
  expect(text).toContain("Rules");
  expect(text).not.toContain(KEY);
});

test("the host's sampling comes before a key, and instant mode asks nobody", async () => {
  const { env, requests } = await provider("anthropic", [GOOD]);
  const mcp = await started({ env, capabilities: { sampling: {} } });
  mcp.client.fallbackRequestHandler = async () => ({
    role: "assistant",
    model: "host",
    content: { type: "text", text: GOOD },
  });
  expect((await mcp.call("generate_ui", ASK)).json).toMatchObject({ engine: "sampling", model: "host" });
  expect((await mcp.call("generate_ui", { intent: ASK.intent })).json.engine).toBe("rules");
  expect(requests).toEqual([]);
});

test.each([
  ["anthropic", /claude-sonnet-5-5.*Set ANTHROPIC_MODEL/],
  ["openai", /gpt-6\.1-terra.*Set OPENAI_MODEL/],
])("when %s lacks the default model, the variable to set is named", async (name, warning) => {
  const { env } = await provider(name, [404]);
  const { json: result } = await (await started({ env })).call("generate_ui", ASK);
  expect(result).toMatchObject({ engine: "rules", warnings: [expect.stringMatching(warning)] });
});

test("when the host refuses sampling the key is used", async () => {
  const { env } = await provider("anthropic", [GOOD]);
  const mcp = await started({ env, capabilities: { sampling: {} } });
  expect((await mcp.call("generate_ui", ASK)).json.engine).toBe("anthropic");
});

test("Anthropic's address may lack its version", async () => {
  const { env } = await provider("anthropic", [GOOD]);
  env.ANTHROPIC_BASE_URL = env.ANTHROPIC_BASE_URL.replace(/\/v1$/, "");
  expect((await (await started({ env })).call("generate_ui", ASK)).json.engine).toBe("anthropic");
});

test("a key in .env works without a restart, and none is said to be missing", async () => {
  const cwd = tempDir();
  const mcp = await started({ cwd });
  expect((await mcp.call("generate_ui", ASK)).json.warnings).toEqual([
    expect.stringContaining("No model is available"),
  ]);
  const { env } = await provider("openai", [GOOD]);
  writeFileSync(
    join(cwd, ".env"),
    `\uFEFF${Object.entries(env)
      .map(([name, value]) => `${name}="${value}" # ours\r\n`)
      .join("")}`,
  );
  expect((await mcp.call("generate_ui", ASK)).json.engine).toBe("openai");
});

test("a model makes the edit that the rules cannot, and its document is checked", async () => {
  const document = (children) =>
    JSON.stringify([
      {
        type: "updateComponents",
        surfaceId: "s",
        components: [
          { id: "root", component: "Column", children },
          { id: "go", component: "Button", text: "Go!" },
        ],
      },
    ]);
  const { env, requests } = await provider("gemini", [document(["go", "lost"]), document(["go"])]);
  const previousMessages = document(["go"]).replace("Go!", "Go");
  const { json: result } = await (await started({ env })).call("refine_ui", {
    previousMessages,
    intent: "more exciting",
  });
  expect(result).toMatchObject({ engine: "gemini", changes: [{ op: "update", id: "go" }] });
  expect(requests).toHaveLength(2);
});
