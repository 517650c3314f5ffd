import { execFileSync } from "node:child_process";
import { runBin, start } from "@core/tooling/testing";
import { onTestFinished } from "vitest";
import { project, write } from "./support.ts";

export async function open(cwd, options = {}) {
  const mcp = await start({ cwd, ...options });
  onTestFinished(() => mcp.close());
  const call = async (name, args) => {
    const { data, error } = (await mcp.call(name, args)).json;
    return data ?? error;
  };
  const rulesFor = async (...paths) =>
    (await call("policy_for_files", { paths })).policies.map((each) => each.file ?? each.id).sort();
  return { mcp, call, rulesFor };
}

export function repository(files) {
  const cwd = project(files);
  const git = (...words) => execFileSync("git", words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "-b", "main");
  git("config", "user.name", "Test");
  git("config", "user.email", "test@example.com");
  const commit = (changes = {}) => [write(cwd, changes), git("add", "-A"), git("commit", "-m", "change")];
  commit();
  return { cwd, git, commit };
}

let rules = 0;

export const mlang = (cwd, ...words) => runBin(words, { bin: "mlang", cwd });
export const rule = (frontMatter, body = `Rule ${++rules} holds.`) => `---\n${frontMatter}\n---\n${body}`;
