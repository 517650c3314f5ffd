import { randomUUID } from "node:crypto";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult, ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import { isolated, listen, type ProcessOptions } from "./process.ts";

export interface StartOptions extends ProcessOptions {
  capabilities?: ClientCapabilities;
  /** Connect over Streamable HTTP, under a generated token. */
  http?: boolean;
}

export type Answer = ReturnType<typeof answerOf>;
export type Session = Awaited<ReturnType<typeof start>>;

export function answerOf(result: CallToolResult) {
  const texts = result.content.flatMap((block) => (block.type === "text" ? block.text : []));
  return {
    result,
    text: texts.join("\n"),
    /** The first text block, parsed; `undefined` when it is not JSON. */
    get json() {
      try {
        return JSON.parse(texts[0] ?? "");
      } catch {
        return undefined;
      }
    },
    isError: result.isError === true,
    pictures: result.content.flatMap((block) => (block.type === "image" ? [Buffer.from(block.data, "base64")] : [])),
  };
}

/** Starts the built bin and connects the SDK's client to it. */
export async function start(options: StartOptions = {}) {
  const client = new Client({ name: "tests", version: "1.0.0" }, { capabilities: options.capabilities ?? {} });
  const server = await (options.http ? overHttp(client, options) : overStdio(client, options));
  return {
    client,
    ...server,
    async call(name: string, args: Record<string, unknown> = {}) {
      return answerOf(
        (await client.callTool({ name, arguments: args }, undefined, { timeout: 120_000 })) as CallToolResult,
      );
    },
    async close() {
      await client.close();
      await server.close();
    },
  };
}

async function overStdio(client: Client, options: StartOptions) {
  const command = isolated(options);
  const transport = new StdioClientTransport({ ...command, stderr: "pipe", maxBufferSize: 512 * 1024 * 1024 });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr += chunk;
  });
  await client.connect(transport).catch((error) => {
    throw new Error(`The server did not start: ${error.message}\n${stderr}`);
  });
  const dataDir = command.env.MCP_KIT_DATA_DIR ?? "";
  return {
    dataDir,
    pid: transport.pid ?? 0,
    url: undefined as string | undefined,
    stderr: () => stderr,
    close: async () => {},
  };
}

async function overHttp(client: Client, options: StartOptions) {
  const token = options.env?.MCP_KIT_TOKEN ?? randomUUID();
  const { url, env, output, child, stop } = await listen({ ...options, env: { MCP_KIT_TOKEN: token, ...options.env } });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url.replace("//0.0.0.0", "//127.0.0.1")), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    }),
  );
  return { dataDir: env.MCP_KIT_DATA_DIR ?? "", pid: child.pid ?? 0, url, stderr: () => output.stderr, close: stop };
}
