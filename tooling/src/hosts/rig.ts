import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { tempDir } from "../testing/folders.ts";
import { isolated, runBin } from "../testing/process.ts";
import { ROOT } from "../workspace.ts";
import { type Call, type Host, LAST_WORDS } from "./host.ts";

const TIME_LIMIT_MS = 180_000;

export const serverFolder = (name: string) => join(ROOT, "packages/servers", name);

interface Question {
  prompt?: string;
  call?: Call;
  /** Stands in for what the agent does to the project in each turn. */
  onRequest?(): void;
}

export type Rig = Awaited<ReturnType<typeof rigFor>>;

/** An installed host with a new home, a new project and a mock model. Each step throws when it fails. */
export async function rigFor(host: Host, folder: string) {
  const requests: string[] = [];
  const pictures: Buffer[] = [];
  let question: Question = {};
  const [HOME, cwd] = [tempDir(), tempDir()];
  const log = join(HOME, "requests.jsonl");
  const model = createServer(async (request, response) => {
    const body = await text(request);
    if (!host.route.test(request.url ?? "")) return response.writeHead(404).end();
    requests.push(body);
    question.onRequest?.();
    writeFileSync(log, requests.join("\n"));
    const turn = host.turn(body, question.call);
    pictures.push(...turn.pictures.map((picture) => Buffer.from(picture, "base64")));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const { event, data } of turn.events)
      response.write(`${event ? `event: ${event}\n` : ""}data: ${JSON.stringify(data)}\n\n`);
    response.end();
  });
  await new Promise<void>((resolve) => model.listen(0, "127.0.0.1", resolve).unref());
  const { settings, env } = host.setUp(`http://127.0.0.1:${(model.address() as AddressInfo).port}`, cwd);
  mkdirSync(dirname(join(HOME, host.settingsFile)));
  writeFileSync(join(HOME, host.settingsFile), settings);

  async function run(...words: string[]): Promise<string> {
    const bare = isolated({ folder, bin: host.client, cwd, env: { HOME, ...env } });
    const args = [...(host.script ? [join(folder, host.script)] : bare.args), ...words];
    const child = spawn(bare.command, args, {
      cwd,
      env: bare.env,
      stdio: ["ignore", "pipe", "pipe"],
      timeout: TIME_LIMIT_MS,
    });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    if (code !== 0) throw new Error(`It exited with ${code}.\n${stdout}${stderr}`);
    return stdout;
  }

  return {
    host,
    project: cwd,
    requests,
    pictures,
    log,
    run,
    async init(server: string, ...flags: string[]) {
      const words = ["init", "--client", host.client, ...flags];
      const { code, stderr } = await runBin(words, { folder: serverFolder(server), cwd, env: { HOME } });
      if (code !== 0) throw new Error(`init failed.\n${stderr}`);
    },
    async ask(given: Question) {
      question = given;
      const { prompt = "Show me a wireframe.", call } = given;
      const stdout = await run(...host.args(prompt, call));
      if (!stdout.includes(LAST_WORDS)) throw new Error(`It did not finish with the model's answer.\n${stdout}`);
    },
  };
}
