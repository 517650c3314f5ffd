import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const ANSWER_MS = 20_000;
const IDLE_MS = 1000;
const PROGRAM = `const prettier = require(process.argv[1]);
process.on("disconnect", () => process.exit());
process.on("message", async ({ filepath, text }) => {
  try {
    const options = await prettier.resolveConfig(filepath, { editorconfig: true });
    process.send({ text: await prettier.format(text, { ...options, filepath, endOfLine: "lf" }) });
  } catch {
    process.send({});
  }
});`;

/**
 * The Prettier that the project has installed, for its plugins, such as the one that sorts Tailwind's classes.
 * It has a process of its own: plugins are found from the working folder, and may print or hang.
 */
export class ProjectPrettier {
  private child: ChildProcess | undefined;
  private idle: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isBroken = false;

  constructor(private readonly root: string) {}

  /** `undefined` where it fails. */
  format(path: string, text: string): Promise<string | undefined> {
    const turn = this.queue.then(() => (this.isBroken ? undefined : this.ask(resolve(this.root, path), text)));
    this.queue = turn;
    return turn;
  }

  private async ask(filepath: string, text: string): Promise<string | undefined> {
    clearTimeout(this.idle);
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), ANSWER_MS);
    try {
      this.child ??= this.start();
      this.child.send({ filepath, text });
      const { signal } = stop;
      const [reply] = await Promise.race([
        once(this.child, "message", { signal }),
        once(this.child, "exit", { signal }),
      ]);
      this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
      this.isBroken = typeof reply !== "object" || reply === null;
      return reply?.text;
    } catch {
      this.isBroken = true;
      this.close();
      return undefined;
    } finally {
      clearTimeout(timer);
      stop.abort();
    }
  }

  private start(): ChildProcess {
    const entry = createRequire(join(this.root, "package.json")).resolve("prettier");
    const child = spawn(process.execPath, ["-e", PROGRAM, entry], {
      cwd: this.root,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    child.on("error", () => {}).unref();
    child.channel?.unref();
    return child;
  }

  private close(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }
}
