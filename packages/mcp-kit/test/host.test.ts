import { pathToFileURL } from "node:url";
import { tempDir } from "@core/tooling/testing";
import { isolated, listen } from "@core/tooling/testing/process";
import { HANDSHAKE, MODERN_META, openWire } from "@core/tooling/testing/wire";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "./support.ts";

const root = tempDir();
const capabilities = { roots: {}, sampling: {}, elicitation: { url: {} } };
const call = { name: "ask_host", arguments: { question: "Q" } };
const modernCall = { ...call, _meta: { ...MODERN_META, "io.modelcontextprotocol/clientCapabilities": capabilities } };
const ANSWERS = {
  "roots/list": () => ({ roots: [{ uri: pathToFileURL(root).href }] }),
  "sampling/createMessage": ({ params }) => ({
    role: "assistant",
    model: "host",
    content: { type: "text", text: `${params.messages[0].content.text}!` },
  }),
  "elicitation/create": () => ({ action: "cancel" }),
};
const expected = { roots: [root], answer: "Q!?!", opened: "dismissed" };

test.each(["stdio", "http"])("a 2026 client gives roots, samples and opens pages over %s", async (kind) => {
  const client = new Client(HANDSHAKE.clientInfo, {
    capabilities,
    versionNegotiation: { mode: { pin: "2026-07-28" } },
  });
  for (const [method, answer] of Object.entries(ANSWERS)) client.setRequestHandler(method, answer);
  const server = kind === "http" && (await listen({ folder }));
  onTestFinished(() => client.close().then(server.stop));
  await client.connect(
    server ? new StreamableHTTPClientTransport(new URL(server.url)) : new StdioClientTransport(isolated({ folder })),
  );
  expect((await client.callTool(call)).structuredContent).toEqual(expected);
});

test("each round may reach another copy, and a call that is never repeated holds up no exit", async () => {
  const wires = [openWire({ folder }), openWire({ folder })];
  let { result } = await wires[0].request("tools/call", modernCall);
  for (let round = 1; result.resultType === "input_required" && round < 9; round++) {
    const answers = Object.entries(result.inputRequests).map(([key, asked]) => [key, ANSWERS[asked.method](asked)]);
    const again = { ...modernCall, requestState: result.requestState, inputResponses: Object.fromEntries(answers) };
    ({ result } = await wires[round % 2].request("tools/call", again));
  }
  expect(result.structuredContent).toEqual(expected);
  expect(await Promise.all(wires.map((wire) => wire.end()))).toEqual([0, 0]);
});

test("a client that probes and then shakes hands keeps what it offers", async () => {
  const wire = openWire({ folder });
  expect((await wire.request("server/discover", { _meta: MODERN_META })).result.supportedVersions).toContain(
    "2026-07-28",
  );
  await wire.request("initialize", { ...HANDSHAKE, capabilities: { roots: {} } });
  const reply = wire.request("tools/call", call);
  const { id, method } = await Promise.race([wire.next(({ method }) => method === "roots/list"), reply]);
  expect(method, "the call ended without asking").toBe("roots/list");
  wire.send({ jsonrpc: "2.0", id, result: ANSWERS["roots/list"]() });
  expect((await reply).result.structuredContent).toEqual({ roots: [root] });
  await wire.end();
});
