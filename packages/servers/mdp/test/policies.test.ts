import { generateKeyPairSync, sign } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sharedPath, start } from "@core/tooling/testing";
import { expect, onTestFinished, test } from "vitest";
import { contentHash, policyHash } from "../dist/index.js";
import { card, project, write } from "./support.ts";

const hashed = (policy) => ({ ...policy, hash: policyHash(policy) });
const inRegistry = (policy, root = ".mlang/policies") => ({
  [`${root}/registry/${policy.id}/${policy.version}.policy.json`]: policy,
});

async function open(files, cwd = project(files)) {
  const mcp = await start({ cwd });
  onTestFinished(() => mcp.close());
  const call = async (name, args) => {
    const { data, error } = (await mcp.call(name, args)).json;
    return data ?? error;
  };
  return {
    call,
    get: (id, more) => call("policy.get", { id, ...more }),
    ids: async (name, args) => (await call(name, args)).policies.map((each) => each.id),
  };
}

test("the hash follows the format's rule", () => {
  expect(policyHash(card("eng.pr.review"))).toBe(
    "sha256:2d57f545964d5f23f3e04d872a189123712c3f423c62e030175c5bcd850d8bc4",
  );
});

test("every layout is read, as people save it", async () => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  const { ids, get } = await open({
    ".mlang/policies/registry/a.one/2025.01.15.policy.json": windows(JSON.stringify(hashed(card("a.one")), null, 2)),
    ".mlang/policies/channels/a.one/stable": windows("2025.01.15"),
    ...inRegistry(hashed(card("a.two")), ".mlang"),
    ".mlang/packs/stable/a.three.json": card("a.three"),
    ".mlang/policies/a.four.json": card("a.four"),
    "built/stable/a.five.json": card("a.five"),
    ".mlang/config.yaml": windows("# ours\nresolver:\n  registry:\n    path: built"),
    "policies/six.md": windows(
      "---\nid: a.six\nversion: 2025.01.15\nscope: repo\nrole: pr\ntags:\n---\n# Six\nBe kind.",
    ),
    "policies/README.md": "No front matter.",
  });
  expect(await ids("policy_search", {})).toEqual(["a.five", "a.four", "a.one", "a.six", "a.three", "a.two"]);
  expect((await get("a.six")).policy._sourceMarkdown).toBe("# Six\nBe kind.");
  expect(await get("a.three")).toMatchObject({
    uri: "policy://org/a.three@2025.01.15",
    integrity: { hash: "unverified" },
  });
});

test("an explicit version wins, then the channel, then the highest by number", async () => {
  const versions = (id) =>
    Object.assign(
      {},
      ...["1.2.0", "1.10.0", "1.10.0-rc.1"].map((version) => inRegistry(hashed(card(id, { version })))),
    );
  const { get } = await open({
    ...versions("a.pinned"),
    ...versions("a.free"),
    ".mlang/policies/channels/a.pinned/stable": "1.2.0",
  });
  const chosen = await Promise.all([
    get("a.pinned"),
    get("a.pinned", { version: "1.10.0" }),
    get("a.free"),
    get("policy://org/a.free@1.2.0"),
  ]);
  expect(chosen.map((each) => each.policy.version)).toEqual(["1.2.0", "1.10.0", "1.10.0", "1.2.0"]);
  expect(await get("a.free", { version: "9.9.9" })).toMatchObject({
    code: "VERSION_MISMATCH",
    message: expect.stringContaining("1.2.0, 1.10.0-rc.1, 1.10.0"),
  });
  expect((await get("a.pined")).message).toContain("Did you mean a.pinned?");
  expect((await get("../../secret")).code).toBe("INVALID_ID");
});

test("a changed card is refused by name, and a hash says what it leaves out", async () => {
  const limited = card("a.whole", { constraints: { max: 1 } });
  const { get, call } = await open({
    ...inRegistry({ ...hashed(card("a.changed")), scope: "org" }),
    ...inRegistry(hashed(card("a.partial", { constraints: { max: 1 } }))),
    ...inRegistry({ ...hashed({ ...limited, content_hash: contentHash(limited) }), constraints: { max: 999 } }),
  });
  expect(await get("a.changed")).toMatchObject({
    code: "HASH_MISMATCH",
    message: expect.stringContaining("2025.01.15.policy.json"),
  });
  expect((await get("a.partial")).integrity).toMatchObject({ hash: "partial", uncovered: ["constraints.max"] });
  expect((await get("a.whole")).code).toBe("HASH_MISMATCH");
  expect(await call("policy_search", {})).toMatchObject({
    total: 1,
    warnings: [expect.any(String), expect.any(String)],
  });
});

test("signatures are really checked, in both dialects", async () => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const signed = (id, more, encoding = "base64") => {
    const policy = hashed(card(id, more));
    return {
      ...policy,
      signature: sign(null, Buffer.from(policy.hash.slice(7), "hex"), privateKey).toString(encoding),
    };
  };
  const bare = signed("a.hex", {}, "hex");
  const cards = [
    signed("a.pem", { signed_by: "pem" }),
    { ...bare, hash: bare.hash.slice(7) },
    { ...signed("a.zero", { signed_by: "pem" }), signature: Buffer.alloc(64).toString("base64") },
    hashed({ ...signed("a.edited", { signed_by: "pem" }), scope: "org" }),
    signed("a.stranger", { signed_by: "other" }),
    hashed(card("a.unsigned")),
  ];
  const { get } = await open({
    ...Object.assign({}, ...cards.map((each) => inRegistry(each))),
    ".mlang/policies/keys/pem.pub": publicKey.export({ type: "spki", format: "pem" }),
    ".mlang/config.yaml": "signing:\n  require_signatures: true",
  });
  const outcomes = await Promise.all(cards.map((each) => get(each.id)));
  expect(outcomes.map((each) => each.code ?? each.integrity.signedBy)).toEqual([
    "pem",
    "pem",
    "INVALID_SIGNATURE",
    "INVALID_SIGNATURE",
    "PUBLIC_KEY_NOT_FOUND",
    "SIGNATURE_MISSING",
  ]);
});

test("a card that was served before is refused once it changes, loses its key or needs a signature", async () => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const signed = hashed(card("a.signed"));
  signed.signature = sign(null, Buffer.from(signed.hash), privateKey).toString("hex");
  const sealed = hashed(card("a.sealed", { title: "Old" }));
  const cwd = project({
    ...inRegistry(signed),
    ...inRegistry(sealed),
    ...inRegistry(card("a.plain")),
    ".mlang/keys/team.pub": publicKey.export({ type: "spki", format: "pem" }),
  });
  const { ids } = await open({}, cwd);
  // A file that was written a moment ago is not remembered.
  await sleep(50);
  expect(await ids("policy_search")).toEqual(["a.plain", "a.sealed", "a.signed"]);
  write(cwd, inRegistry({ ...sealed, title: "New" }));
  expect(await ids("policy_search")).toEqual(["a.plain", "a.signed"]);
  write(cwd, { ".mlang/config.yaml": "signing:\n  require_signatures: true" });
  expect(await ids("policy_search")).toEqual(["a.signed"]);
  rmSync(join(cwd, ".mlang/keys/team.pub"));
  expect(await ids("policy_search")).toEqual([]);
});

test("policies are found by tags, owner, scope, words and files", async () => {
  const cards = [
    card("a.always", { scope: "org", aoi: { owners: ["@Core"] } }),
    card("a.swift", {
      title: "Unwrap optionals",
      tags: ["iOS", "security"],
      constraints: { file_types: [".swift"], exclude_patterns: ["Tests/"] },
    }),
    card("a.web", { role: "developer", tags: ["security"], constraints: { file_types: ["tsx"], paths: ["src/**"] } }),
  ];
  const { ids } = await open(Object.fromEntries(cards.map((each) => [`.mlang/policies/${each.id}.json`, each])));
  expect(await ids("policy_search", { tags: ["ios", "security"] })).toEqual(["a.swift"]);
  expect(await ids("policy_search", { owner: "core", scope: "org" })).toEqual(["a.always"]);
  expect(await ids("policy_search", { query: "the unwrapping policy" })).toEqual(["a.swift"]);
  expect(await ids("policy_for_files", { paths: ["App\\Main.SWIFT", "lib/a.tsx"] })).toEqual(["a.always", "a.swift"]);
  expect(await ids("policy_for_files", { paths: ["App/Tests/A.swift", "./src/ui/a.tsx"] })).toEqual([
    "a.always",
    "a.web",
  ]);
  expect(await ids("policy_for_files", { paths: ["src/a.tsx"], role: "developer" })).toEqual(["a.web"]);
});

const samples = sharedPath("mdp/samples");
test.runIf(samples)("every policy and capsule of the public samples is found", async () => {
  const cwd = project();
  cpSync(samples, cwd, { recursive: true });
  const { call, get } = await open({}, cwd);
  expect(await call("policy_search", {})).toEqual({ policies: expect.any(Array), total: 5, filters: {} });
  expect((await get("ios.swift.no-force-unwrap", { channel: "preview" })).policy.version).toBe("2025.03.01");
  expect((await call("memory_list", {})).total).toBe(4);
  const query = { query: "authentication implementation", filters: { kind: "pr", team: "TEAM_A" }, limit: 5 };
  expect((await call("memory.search", query)).capsules[0].id).toBe("capsule://mdp-framework/TEAM_A/pr/pr-123");
});
