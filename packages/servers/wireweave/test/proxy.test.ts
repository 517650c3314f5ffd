import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { start } from "@core/tooling/testing";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { mockApi } from "./mock-api.ts";

const KEY = "key-for-the-mock-only";
let api;
let mcp;
const startWith = (env) => start({ env: { WIREWEAVE_API_KEY: KEY, WIREWEAVE_API_URL: `${api.url}/v1/`, ...env } });
const call = (name, args) => mcp.call(`wireweave_${name}`, args);
function answer(status, body, headers = {}) {
  api.answer = (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
}
beforeAll(async () => {
  api = await mockApi();
  mcp = await startWith();
});
beforeEach(() => {
  api.requests.length = 0;
  answer(200, {});
});
afterAll(async () => {
  await mcp.close();
  api.stop();
});

test.each([
  ["cloud_list_projects", { includeArchived: true }, "GET /cloud/projects?includeArchived=true"],
  ["cloud_create_project", { name: "A" }, 'POST /cloud/projects {"name":"A"}'],
  ["cloud_update_project", { id: "p", description: "" }, 'PATCH /cloud/projects/p {"description":""}'],
  ["cloud_list_wireframes", { tags: ["a", "b c"], projectId: null }, "GET /cloud/wireframes?tags=a%2Cb+c"],
  ["cloud_get_wireframe", { id: "a/b?c#%" }, "GET /cloud/wireframes/a%2Fb%3Fc%23%25"],
  ["cloud_save_wireframe", { name: "A", code: "x" }, 'POST /cloud/wireframes {"name":"A","code":"x"}'],
  ["cloud_update_wireframe", { id: "w", tags: [] }, 'PATCH /cloud/wireframes/w {"tags":[]}'],
  ["cloud_delete_wireframe", { id: "w" }, "DELETE /cloud/wireframes/w"],
  ["cloud_get_versions", { wireframeId: "w" }, "GET /cloud/wireframes/w/versions"],
  ["cloud_restore_version", { wireframeId: "w", version: 2 }, "POST /cloud/wireframes/w/versions/2/restore"],
  ["cloud_create_share_link", { wireframeId: "w", password: "p" }, 'POST /cloud/wireframes/w/shares {"password":"p"}'],
  ["cloud_list_shares", { wireframeId: "w" }, "GET /cloud/wireframes/w/shares"],
  [
    "cloud_diff_versions",
    { wireframeId: "w", versionA: 1, versionB: 2 },
    "GET /cloud/wireframes/w/diff?versionA=1&versionB=2",
  ],
  ["account_balance", {}, "GET /billing/balance"],
  ["account_subscription", {}, "GET /billing/subscription"],
  ["account_transactions", { type: "usage" }, "GET /billing/transactions?type=usage"],
  ["pricing", {}, "GET /billing/pricing"],
  ["gallery", { limit: 3 }, "GET /cloud/gallery?limit=3"],
])("%s sends its route", async (name, args, expected) => {
  await call(name, args);
  expect(api.requests.map(({ method, url, body }) => `${method} ${url} ${body}`.trim())).toEqual([
    expected.replace(" /", " /v1/"),
  ]);
  expect(api.requests[0].headers).toMatchObject({ "x-api-key": KEY, "content-type": "application/json" });
});

test("replies pass through, with credits on an object, and a 204 is a success", async () => {
  const credits = { "X-Credits-Balance": "0", "X-Credits-Monthly-Remaining": "7" };
  for (const [status, body, headers, expected] of [
    [200, { any: [1] }, credits, { any: [1], _credits: { balance: 0, monthlyRemaining: 7 } }],
    [200, { any: 1 }, { "X-Credits-Monthly-Remaining": "7" }, { any: 1 }],
    [200, [1], credits, [1]],
    [204, "", {}, { success: true }],
  ]) {
    answer(status, body, headers);
    expect((await call("cloud_delete_wireframe", { id: "w" })).json).toEqual(expected);
  }
});

test.each([
  [401, {}, /Invalid API key/],
  [402, { message: "Top up." }, /Not enough credits. Top up./],
  [403, {}, /plan does not allow/],
  [429, {}, /Rate limit/],
  [503, { error: "inner detail" }, /^Service unavailable(?!.*inner)/],
  [404, { error: "No such Project" }, /wireweave_cloud_list_projects/],
  [400, { error: "name missing" }, /wireframe needs .*non-empty name/],
  [404, { error: "first", message: "second" }, /^first$/],
  [422, { message: "second" }, /^second$/],
  [418, "<html>", /status 418/],
  [200, "<html>", /not answer with JSON/],
  [400, { error: `bad key ${KEY}` }, /^bad key (?!key-for)/],
])("%i %j is an error, and nothing is saved locally", async (status, body, message) => {
  answer(status, body);
  const { isError, json } = await call("cloud_save_wireframe", { name: "A", code: "page {}" });
  expect([isError, json]).toEqual([true, { error: expect.stringMatching(message) }]);
  expect(existsSync(join(mcp.dataDir, "wireweave", "library.db"))).toBe(false);
});

test("a redirect is not followed", async () => {
  answer(307, "", { Location: `${api.url}/elsewhere` });
  expect((await call("pricing")).json.error).toContain("redirect");
  expect(api.requests).toHaveLength(1);
});

test("a missing id or a path step sends nothing, and neither do local tools", async () => {
  for (const args of [{}, { id: "" }, { id: "." }, { id: ".." }])
    expect((await call("cloud_get_wireframe", args)).isError).toBe(true);
  for (const name of ["guide", "validate"]) expect((await call(name, { source: "page {" })).isError).toBe(false);
  expect(api.requests).toEqual([]);
});

test("a stall before or within the body times out", async () => {
  const impatient = await startWith({ WIREWEAVE_API_TIMEOUT_MS: "300" });
  for (const stall of [() => {}, (response) => response.write("{")]) {
    api.answer = stall;
    expect((await impatient.call("wireweave_cloud_delete_wireframe", { id: "w" })).json.error).toMatch(
      /timed out.*may have been made/,
    );
  }
  await impatient.close();
});

test("cancelling a call ends its request", async () => {
  const cancel = new AbortController();
  const ended = new Promise((resolve) => {
    api.answer = (response) => {
      resolve(once(response, "close", { signal: AbortSignal.timeout(20_000) }));
      cancel.abort();
    };
  });
  await expect(
    mcp.client.callTool({ name: "wireweave_pricing" }, undefined, { signal: cancel.signal }),
  ).rejects.toThrow();
  await ended;
});

test("the hosted reference comes only on request, and its resource is Markdown", async () => {
  const hosted = await startWith({ WIREWEAVE_HOSTED_REFERENCE: "1" });
  answer(200, { guide: "# Hosted" });
  expect((await hosted.call("wireweave_examples")).json).toEqual({ guide: "# Hosted" });
  expect((await hosted.client.readResource({ uri: "wireweave://ux-rules" })).contents[0].text).toBe("# Hosted");
  expect(api.requests.map(({ url }) => url)).toEqual(["/v1/tools/examples", "/v1/tools/ux-rules"]);
  await hosted.close();
});

test("with no key nothing is sent, and billing names the key", async () => {
  const keyless = await startWith({ WIREWEAVE_API_KEY: " " });
  for (const name of ["account_balance", "account_subscription", "account_transactions", "pricing"]) {
    expect((await keyless.call(`wireweave_${name}`)).json.error).toContain("WIREWEAVE_API_KEY is required");
  }
  expect((await keyless.call("wireweave_gallery")).json.storage.kind).toBe("local");
  expect(api.requests).toEqual([]);
  await keyless.close();
});

test("edits and echo work with a service that knows neither", async () => {
  answer(200, { wireframe: { code: 'page "Old" {}', version: 4 } });
  const { json } = await call("cloud_update_wireframe", {
    id: "w",
    edits: [{ find: "Old", replace: "" }],
    echo: false,
  });
  expect(JSON.parse(api.requests[1].body)).toEqual({ code: 'page "" {}', expectedVersion: 4 });
  expect(json).toEqual({ wireframe: { version: 4 } });
});
