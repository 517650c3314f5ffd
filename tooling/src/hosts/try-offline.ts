// Runs inside the namespace. Its argument is the node_modules folder that holds the hosts.
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { start } from "../testing/client.ts";
import { tempDir } from "../testing/folders.ts";
import { runBin, spawnBin } from "../testing/process.ts";
import { ROOT, readManifest } from "../workspace.ts";
import { HOSTS } from "./check.ts";
import { ARGUMENTS, type Host, LAST_WORDS, TOOL } from "./host.ts";

const SERVER = join(ROOT, "packages/servers/wireweave");
const TIME_LIMIT_MS = 180_000;

async function mockModel(host: Host) {
  const requests: string[] = [];
  const pictures: Buffer[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!host.route.test(request.url ?? "")) return response.writeHead(404).end();
    requests.push(body);
    const turn = host.turn(body);
    pictures.push(...turn.pictures.map((picture) => Buffer.from(picture, "base64")));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const { event, data } of turn.events)
      response.write(`${event ? `event: ${event}\n` : ""}data: ${JSON.stringify(data)}\n\n`);
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, pictures };
}

/** Says what went wrong, if anything did. */
async function faultOf(host: Host, folder: string, expected: Buffer): Promise<string | undefined> {
  const model = await mockModel(host);
  const [HOME, cwd] = [tempDir(), tempDir()];
  const { settings, args, env } = host.setUp(model.url, cwd);
  mkdirSync(dirname(join(HOME, host.settingsFile)));
  writeFileSync(join(HOME, host.settingsFile), settings);
  const init = await runBin(["init", "--client", host.client], { folder: SERVER, cwd, env: { HOME } });
  if (init.code !== 0) return `init failed.\n${init.stderr}`;

  const { child, output, exited } = spawnBin({ folder, bin: host.client, args, cwd, env: { HOME, ...env } });
  child.stdin.end();
  setTimeout(() => child.kill(), TIME_LIMIT_MS).unref();
  const code = await exited;
  const log = join(HOME, "requests.jsonl");
  writeFileSync(log, model.requests.join("\n"));
  const fault = [
    model.requests.length === 0 && "It never called the model.",
    !model.requests.some((request) => request.includes(`${TOOL}"`)) && `It did not offer the model ${TOOL}.`,
    model.pictures.length === 0 && "No picture reached the model.",
    !model.pictures.some((picture) => picture.equals(expected)) && "The model got a picture, but not the server's.",
    (code !== 0 || !output.stdout.includes(LAST_WORDS)) && `It did not finish with the model's answer (exit ${code}).`,
  ].find(Boolean);
  return fault ? `${fault} Its requests are in ${log}.\n${output.stdout}${output.stderr}` : undefined;
}

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("The hosts run only where loopback is alone.");

const direct = await start({ folder: SERVER });
const { pictures, text: said } = await direct.call(TOOL, ARGUMENTS);
await direct.close();
const [expected] = pictures;
if (!expected) throw new Error(`The server drew no picture: ${said}`);

for (const host of HOSTS) {
  const folder = join(process.argv[2] ?? "", host.package);
  const fault = await faultOf(host, folder, expected);
  const outcome = fault ?? `The model called ${TOOL} and got its picture, all ${expected.length} bytes.`;
  console.log(`${fault ? "FAIL" : "ok  "}  ${host.package} ${readManifest(folder).version}: ${outcome}`);
  if (fault) process.exitCode = 1;
}
