import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@core/tooling/testing";

export const id = (slug, team = "TEAM_A", kind = "pr") => `capsule://shop/${team}/${kind}/${slug}`;
export const fileOf = (slug) => `.mlang/state/capsules/shop-TEAM_A/pr/${slug}.json`;
export const capsule = (slug, more = {}) => ({
  id: id(slug),
  kind: "pr",
  version: 1,
  created_at: "2025-01-15T10:00:00Z",
  ...more,
});
export const card = (name, more = {}) => ({ id: name, version: "2025.01.15", scope: "repo", role: "pr", ...more });

export function write(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents, null, 2),
    );
  }
  return folder;
}

export const project = (files = {}) => write(tempDir(), files);
