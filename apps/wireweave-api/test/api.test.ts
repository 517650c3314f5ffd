import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { hasPostgres, runBin, start, startPostgres, tempDir } from "@core/tooling/testing";
import { ROUTES } from "@core/wireweave-library/routes";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { code, newKey, startServer } from "./team.ts";

const folder = fileURLToPath(new URL("../../../packages/servers/wireweave", import.meta.url));

describe.each(["libsql", ...(hasPostgres() ? ["postgres"] : [])])("on %s", (kind) => {
  let postgres;
  let env;
  let copies;
  let key;
  let send;
  beforeAll(async () => {
    postgres = kind === "postgres" ? await startPostgres() : undefined;
    env = { MCP_KIT_DATA_DIR: tempDir(), MCP_KIT_DATABASE_URL: postgres?.url, WIREWEAVE_API_RATE_LIMIT: "0" };
    // Both migrate the empty database at once.
    copies = await Promise.all([startServer(env), startServer(env)]);
    key = await newKey(env, "design");
    send = copies[0].as(key);
  });
  afterAll(async () => {
    await Promise.all(copies.map(({ stop }) => stop()));
    await postgres?.stop();
  });
  const save = async (more) =>
    (await send("POST", "/cloud/wireframes", { name: "Flow", code: code("Go"), ...more })).wireframe;

  test("the MCP server's proxy works against it", async () => {
    const mcp = await start({
      folder,
      env: { WIREWEAVE_API_KEY: key, WIREWEAVE_API_URL: copies[0].url, WIREWEAVE_HOSTED_REFERENCE: "1" },
    });
    onTestFinished(() => mcp.close());
    const call = async (name, args) => (await mcp.call(`wireweave_${name}`, args)).json;
    const { project, storage } = await call("cloud_create_project", { name: "App" });
    expect(storage).toEqual({ kind: "team-server", location: copies[0].url, team: "design" });
    expect((await call("cloud_update_project", { id: project.id, isArchived: true })).project.isArchived).toBe(true);
    expect((await call("cloud_list_projects", { includeArchived: true })).projects).toMatchObject([{ name: "App" }]);
    const { id } = (
      await call("cloud_save_wireframe", {
        name: "Flow",
        code: code(1),
        projectId: project.id,
        tags: ["a", "b"],
        isPublic: true,
      })
    ).wireframe;
    expect((await call("cloud_update_wireframe", { id, code: code(2), expectedVersion: 1 })).wireframe.version).toBe(2);
    expect((await call("cloud_update_wireframe", { id, code: code(3), expectedVersion: 1 })).currentVersion).toBe(2);
    expect((await call("cloud_diff_versions", { wireframeId: id, versionA: 1, versionB: 2 })).identical).toBe(false);
    await call("cloud_restore_version", { wireframeId: id, version: 1 });
    expect((await call("cloud_get_versions", { wireframeId: id })).versions).toHaveLength(3);
    expect((await call("cloud_get_wireframe", { id })).wireframe.code).toBe(code(1));
    for (const name of ["cloud_list_wireframes", "gallery"])
      expect((await call(name, { tags: ["a", "b"], limit: 1 })).total).toBe(1);
    const { share } = await call("cloud_create_share_link", { wireframeId: id });
    expect((await call("cloud_list_shares", { wireframeId: id })).shares).toEqual([share]);
    expect((await fetch(share.url)).status).toBe(200);
    await call("cloud_delete_wireframe", { id });
    expect((await fetch(share.url)).status).toBe(404);
    expect((await call("cloud_list_wireframes", { projectId: "none" })).error).toContain("Project not found");
    expect((await call("pricing")).error).toContain("no credits");
    expect((await call("examples", { category: "dashboard" })).content).toContain("```wireframe");
  });

  test("another team reaches nothing, on any route", async () => {
    const wireframe = await save({ description: "Confidential" });
    const { share } = await send("POST", `/cloud/wireframes/${wireframe.id}/shares`);
    const intruder = copies[1].as(await newKey(env, "sales"));
    const revoke = { method: "DELETE", path: `/cloud/wireframes/:wireframeId/shares/${share.id}` };
    for (const { method, path } of [...Object.values(ROUTES), revoke]) {
      const filled = path
        .replace("projects/:id", `projects/${wireframe.projectId}`)
        .replace(":version", "1")
        .replace(/:\w+/, wireframe.id);
      const args = [
        method,
        `${filled}?versionA=1&versionB=1`,
        method === "GET" ? undefined : { name: "Mine", code: "page {}", team: "design" },
      ];
      const reply = await intruder(...args);
      expect(reply.status === 404, path).toBe(path.includes(":"));
      expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Confidential|${wireframe.projectId}`));
      expect((await copies[1].as("wrong")(...args)).status, path).toBe(401);
    }
    expect(
      (await intruder("POST", "/cloud/wireframes", { name: "A", code: "page {}", projectId: wireframe.projectId }))
        .status,
    ).toBe(404);
    expect((await intruder("GET", `/cloud/wireframes?projectId=${wireframe.projectId}`)).status).toBe(404);
    for (const path of ["", "/thumbnail"])
      expect((await fetch(`${copies[1].url}/gallery/${wireframe.id}${path}`)).status).toBe(404);
    expect((await send("GET", `/cloud/wireframes/${wireframe.id}`)).wireframe).toEqual(wireframe);
    expect((await send("DELETE", `/cloud/wireframes/${wireframe.id}/shares/${share.id}`)).success).toBe(true);
    expect((await fetch(share.url)).status).toBe(404);
  });

  test("a revoked key stops at once, and no list shows a key", async () => {
    const spare = await newKey(env, "Spare");
    const { stdout } = await runBin(["keys", "list"], { env });
    expect(stdout).not.toContain("wwk_");
    expect((await copies[0].as(spare)("GET", "/cloud/projects")).status).toBe(200);
    await runBin(["keys", "revoke", /^(\w+)\tspare/m.exec(stdout)[1]], { env });
    expect((await copies[0].as(spare)("GET", "/cloud/projects")).status).toBe(401);
  });

  test("bad requests get a 4xx that says why", async () => {
    for (const [method, path, body, status] of [
      ["POST", "/cloud/wireframes", "{", 400],
      ["POST", "/cloud/wireframes", "[]", 400],
      ["POST", "/cloud/wireframes", { name: 1 }, 400],
      ["POST", "/cloud/wireframes", { name: "A", code: "a".repeat(2 ** 21 + 1) }, 413],
      ["GET", "/cloud/wireframes?limit=many", undefined, 400],
      ["GET", "/cloud/wireframes?offset=1e30", undefined, 400],
      ["GET", "/cloud/wireframes/%00", undefined, 400],
      ["GET", "/nowhere", undefined, 404],
    ])
      expect(await send(method, path, body), path).toMatchObject({ status, error: expect.any(String) });
    const oversized = request(`${copies[0].url}/cloud/wireframes`, {
      method: "POST",
      headers: { "x-api-key": key, "Content-Length": 6_000_000 },
    });
    oversized.on("error", () => {}).flushHeaders();
    expect((await once(oversized, "response"))[0].statusCode).toBe(413);
    oversized.destroy();
  });

  test("no acknowledged version is lost or numbered twice when a copy is killed", async () => {
    const { id } = await save();
    const doomed = await startServer(env);
    const acknowledged = new Map();
    await Promise.all(
      Array.from({ length: 50 }, async (_, writer) => {
        for (let turn = 0; turn < 3; turn++) {
          const source = code(`${writer}.${turn}`);
          const reply = await (writer % 2 ? doomed.as(key) : send)("PATCH", `/cloud/wireframes/${id}`, {
            code: source,
          }).catch(() => undefined);
          if (reply) acknowledged.set(source, reply.wireframe.version);
          if (reply && writer % 2 && acknowledged.size > 10) doomed.child.kill("SIGKILL");
        }
      }),
    );
    const { versions, total } = await send("GET", `/cloud/wireframes/${id}/versions`);
    expect(doomed.child.killed).toBe(true);
    expect(versions).toHaveLength(total);
    for (const [source, version] of acknowledged) expect(versions[total - version].code).toBe(source);
  });

  test.runIf(kind === "postgres")("health follows the database, and the server outlives its restart", async () => {
    const health = async () => (await fetch(`${copies[0].url}/health`)).status;
    await postgres.restart(async () => expect(await health()).toBeGreaterThanOrEqual(500));
    expect(await health()).toBe(200);
  });
});

test("the rate limit is for each caller, and logs hold no secret", async () => {
  const env = { MCP_KIT_DATA_DIR: tempDir(), WIREWEAVE_API_RATE_LIMIT: "3" };
  const key = await newKey(env, "design");
  const server = await startServer(env);
  const send = server.as(key);
  const { wireframe } = await send("POST", "/cloud/wireframes", { name: "A", code: "page {}" });
  const { share } = await send("POST", `/cloud/wireframes/${wireframe.id}/shares`, { password: "sesame" });
  expect([(await send("GET", "/cloud/projects")).status, (await send("GET", "/cloud/projects")).status]).toEqual([
    200, 429,
  ]);
  expect((await fetch(share.url, { method: "POST", body: "password=sesame" })).status).toBe(200);
  await server.stop();
  const log = server.output.stdout + server.output.stderr;
  expect(log).toContain('"route":"/s/:token","status":200');
  for (const secret of [key, "sesame", share.url.split("/").at(-1)]) expect(log).not.toContain(secret);
});

test.skipIf(process.platform === "win32")("a request in flight is answered before a shutdown", async () => {
  const env = { MCP_KIT_DATA_DIR: tempDir() };
  const key = await newKey(env, "design");
  const server = await startServer(env);
  const slow = request(`${server.url}/cloud/projects`, {
    method: "POST",
    headers: { "x-api-key": key, Expect: "100-continue" },
  });
  await once(slow, "continue");
  const exited = server.stop();
  await vi.waitFor(() => expect(fetch(`${server.url}/health`)).rejects.toThrow(), 5000);
  const [response] = await once(slow.end('{"name":"Last"}'), "response");
  expect(JSON.parse(await text(response)).project.name).toBe("Last");
  expect(await exited).toBe(0);
});

test("wrong usage and settings exit with 2", async () => {
  for (const [args, env] of [
    [["keys", "create"]],
    [["nonsense"]],
    [["--what"]],
    [[], { WIREWEAVE_API_PORT: "high" }],
  ]) {
    expect((await runBin(args, { env })).code).toBe(2);
  }
});
