import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { findBrowser } from "@core/browser/find";
import { binPath } from "../workspace.ts";
import { tempDir } from "./folders.ts";

export interface ProcessOptions {
  args?: string[];
  /** Added to a bare environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** Default: a new empty folder. */
  cwd?: string;
  /** The package to run. Default: the one under test. */
  folder?: string;
  /** One of its other bins. */
  bin?: string;
}

/** A command that sees none of the developer's keys, settings or data. */
export function isolated({ args = [], env = {}, cwd = tempDir(), folder = process.cwd(), bin }: ProcessOptions) {
  const home = tempDir();
  const all = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    MCP_KIT_DATA_DIR: join(home, "data"),
    MCP_KIT_BROWSER: process.env.MCP_KIT_BROWSER || findBrowser(),
    ...env,
  };
  const set = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as Record<
    string,
    string
  >;
  return { command: process.execPath, args: [binPath(folder, bin), ...args], env: set, cwd };
}

export function spawnBin(options: ProcessOptions) {
  const { command, args, env, cwd } = isolated(options);
  const child = spawn(command, args, { env, cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // The bin may exit before it has read its input.
  child.stdin.on("error", () => {});
  const exited = once(child, "close").then(([code]) => code as number | null);
  return { child, output, exited, env };
}

/** Runs the built bin to its end. */
export async function runBin(args: string[], options: ProcessOptions & { input?: string | Uint8Array } = {}) {
  const { child, output, exited } = spawnBin({ ...options, args });
  child.stdin.end(options.input);
  return { code: await exited, ...output };
}

/** Starts the built bin on a free loopback port. Without `portFlag`, a variable has to ask for one. */
export async function listen({ portFlag = true, args = [], ...options }: ProcessOptions & { portFlag?: boolean } = {}) {
  const running = spawnBin({ ...options, args: portFlag ? [...args, "--port", "0"] : args });
  const { child, output, exited } = running;
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", () => {
      const found = /listening on (\S+)\n/.exec(output.stderr)?.[1];
      if (found) resolve(found);
    });
    exited.then((code) => reject(new Error(`The server exited with ${code}: ${output.stderr}`)));
  });
  const stop = () => {
    child.kill();
    return exited;
  };
  return { ...running, url, stop };
}
