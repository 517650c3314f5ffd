import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { listen, tempDir } from "../src/testing/index.ts";
import { prepareTour } from "../src/testing/tour.ts";
import { ROOT, readManifest } from "../src/workspace.ts";
import { EXPECTED_FAILURES, NEEDS_FIXTURE } from "./official-scenarios.ts";

const TOKEN = "conformance-token";
const isFixture = readManifest(process.cwd()).name === "@core/fixture-mcp";
let tour, server, proxy, origin;

beforeAll(async () => {
  // The suite cannot send a token, so a proxy adds it and passes every other header on.
  proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${TOKEN}` };
    const upstream = request(new URL(incoming.url, server.url), { method: incoming.method, headers }, (response) => {
      outgoing.writeHead(response.statusCode, response.headers).flushHeaders();
      response.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  origin = `http://127.0.0.1:${proxy.address().port}`;
  tour = await prepareTour(process.cwd());
  const env = {
    ...tour.options.env,
    MCP_KIT_TOKEN: TOKEN,
    MCP_KIT_ALLOWED_ORIGINS: origin,
    MCP_KIT_MAX_SESSIONS: "200",
  };
  server = await listen({ ...tour.options, env });
});

afterAll(async () => {
  proxy.close();
  await server.stop();
  await tour.stop();
});

async function runOfficialSuite(revision) {
  const results = tempDir();
  const suite = join(ROOT, "tooling/node_modules/@modelcontextprotocol/conformance/dist/index.js");
  const hook = new URL("with-glob-sync.js", import.meta.url).href;
  const args = ["--import", hook, suite, "server", "--url", `${origin}/mcp`, "--requirements", revision, "-o", results];
  await new Promise((ended) => execFile(process.execPath, args, { maxBuffer: 1e8 }, ended));
  return readdirSync(results).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
    const checks = JSON.parse(readFileSync(join(results, folder, "checks.json"), "utf8"));
    return checks.map((check) => ({
      scenario,
      name: `${scenario}:${check.id}`,
      status: check.status,
      error: check.errorMessage,
    }));
  });
}

// The check that a log message needs a requested level calls a fixture tool too.
const appliesHere = ({ scenario, name }) => isFixture || !(NEEDS_FIXTURE.test(scenario) || /no-log-without/.test(name));

test("the official suite passes in both eras, but for the listed failures", async () => {
  const failures = [];
  for (const [revision, always] of [
    ["2025-11-25", ["server-initialize", "ping", "tools-list", "dns-rebinding-protection", "server-session-lifecycle"]],
    ["2026-07-28", ["server-stateless", "tools-list", "caching", "dns-rebinding-protection", "http-header-validation"]],
  ]) {
    const checks = (await runOfficialSuite(revision)).filter(appliesHere);
    const passed = checks.filter((check) => check.status === "SUCCESS").map((check) => check.scenario);
    expect(passed).toEqual(expect.arrayContaining(always));
    failures.push(...checks.filter((check) => check.status === "FAILURE"));
  }
  expect(failures.filter((check) => !EXPECTED_FAILURES.some(({ name }) => name.test(check.name)))).toEqual([]);
  if (isFixture)
    expect(EXPECTED_FAILURES.filter(({ name }) => !failures.some((check) => name.test(check.name)))).toEqual([]);
  expect(server.output.stderr).not.toContain("Unexpected failure");
});
