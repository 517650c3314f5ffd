// The four ways in which a user calls a tool.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { EmbeddedServer } from "@core/mcp-kit";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { type Answer, answerOf, start } from "../testing/client.ts";
import { tempDir } from "../testing/folders.ts";
import { isolated, type ProcessOptions, runBin } from "../testing/process.ts";

interface Caller {
  call(name: string, args: Record<string, unknown>): Promise<Answer>;
  close(): Promise<unknown>;
}
type Open = (options: ProcessOptions & { folder: string }) => Promise<Caller | undefined>;

/** Longer values go through a file, as a system limits the length of an argument. */
const LONGEST_ARGUMENT = 2000;

const commandLine: Open = async (options) => {
  const { env } = isolated(options);
  const files = tempDir();
  return {
    async call(name, args) {
      const flags = Object.entries(args).map(([key, value]) => {
        const text = typeof value === "string" ? value : JSON.stringify(value);
        if (text.length <= LONGEST_ARGUMENT) return `--${key}=${text.replace(/^@/, "@@")}`;
        writeFileSync(join(files, key), text);
        return `--${key}=@${join(files, key)}`;
      });
      const { stdout, stderr } = await runBin([...(options.args ?? []), "call", name, ...flags], { ...options, env });
      return answerOf({ content: [{ type: "text", text: stdout || stderr }], isError: !stdout });
    },
    close: async () => {},
  };
};

/** `undefined` for a package whose library has no server with `callTool`. */
const library: Open = async (options) => {
  const exported = await import(pathToFileURL(join(options.folder, "dist/index.js")).href);
  const maker = Object.keys(exported).find((name) => /^create(?!MCP)\w+Server$/.test(name));
  if (!maker) return undefined;
  const [outerEnv, outerFolder] = [process.env, process.cwd()];
  const { env, cwd } = isolated(options);
  process.env = env;
  process.chdir(cwd);
  const server: EmbeddedServer = exported[maker]();
  return {
    call: async (name, args) => answerOf((await server.callTool(name, args)) as CallToolResult),
    async close() {
      await server.close();
      process.env = outerEnv;
      process.chdir(outerFolder);
    },
  };
};

export const INTERFACES: Record<string, Open> = {
  stdio: start,
  HTTP: (options) => start({ ...options, http: true }),
  command: commandLine,
  library,
};
