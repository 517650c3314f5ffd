// The four ways in which a user calls a tool.
import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Answer, answerOf, start } from "../testing/client.ts";
import { tempDir } from "../testing/folders.ts";
import { isolated, type ProcessOptions, runBin } from "../testing/process.ts";

interface Caller {
  /** `ms` is there when the call was timed in another process. */
  call(name: string, args: Record<string, unknown>): Promise<Answer & { ms?: number }>;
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
  const { env, cwd } = isolated(options);
  const entry = pathToFileURL(join(options.folder, "dist/index.js")).href;
  const child = fork(new URL("library-user.js", import.meta.url), [entry], { env, cwd, execArgv: [] });
  const exited = once(child, "exit");
  const next = async () => (await Promise.race([once(child, "message"), exited.then(() => [undefined])]))[0];
  if (!(await next())) {
    if (child.exitCode !== 0) throw new Error(`${entry} could not be loaded.`);
    return undefined;
  }
  return {
    async call(name, args) {
      child.send({ name, args });
      const { result, ms } = await next();
      return Object.assign(answerOf(result), { ms });
    },
    async close() {
      child.disconnect();
      await exited;
    },
  };
};

export const INTERFACES: Record<string, Open> = {
  stdio: start,
  HTTP: (options) => start({ ...options, http: true }),
  command: commandLine,
  library,
};
