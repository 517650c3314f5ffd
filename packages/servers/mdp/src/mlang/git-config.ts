import { existsSync, realpathSync } from "node:fs";

const DRIVER = "merge.mlang.driver";
const GITS_OWN_MERGE = "git merge-file";

/** Git runs its drivers through a POSIX shell, on Windows too. */
const quoted = (path: string) => `'${path.replaceAll("\\", "/").replaceAll("'", "'\\''")}'`;

/** Sets the clone's merge driver and textconv. Where this install has gone or fails, git's own merge and plain text take over. */
export async function writeGitConfig(root: string): Promise<boolean> {
  const { git } = await import("@core/mdp");
  const script = quoted(realpathSync(process.argv[1] ?? ""));
  // Node's own path often holds its version, so an upgrade must not take the driver away.
  const command = `test -f ${script} && "$(command -v ${quoted(process.execPath)} || echo node)" ${script} capsule`;
  const fallback = `! grep -q '^<<<<<<< ' %A && ${GITS_OWN_MERGE} -L ours -L base -L theirs %A %O %B`;
  const config = {
    "merge.mlang.name": "Merge capsules by key",
    [DRIVER]: `${command.replaceAll("%", "%%")} merge %O %A %B || { ${fallback}; }`,
    "diff.mlang.textconv": `show() { ${command} show "$1" || cat "$1"; }; show`,
  };
  for (const [key, value] of Object.entries(config))
    if ((await git(root, "config", "--local", key, value)) === undefined) return false;
  return true;
}

/** What is wrong with the merge driver of this clone, if it has one. */
export async function checkGitConfig(root: string): Promise<{ problems: string[]; notices: string[] }> {
  const driver = (await (await import("@core/mdp")).git(root, "config", DRIVER)) ?? "";
  const script = / '((?:[^']|'\\'')*)' capsule merge /
    .exec(driver)?.[1]
    ?.replaceAll("'\\''", "'")
    .replaceAll("%%", "%");
  if (!script) return { problems: [], notices: [] };
  const hasFallback = driver.includes(GITS_OWN_MERGE);
  if (existsSync(script)) {
    const notice = "Git's merge driver would fail if this install moved. Run mlang init again to give it a fallback.";
    return { problems: [], notices: hasFallback ? [] : [notice] };
  }
  const effect = hasFallback ? "git merges capsules as plain text" : "a merge keeps only your side of a capsule";
  return {
    problems: [
      `Git's merge driver names ${script}, and that install has moved or gone, so ${effect}. Run mlang init again.`,
    ],
    notices: [],
  };
}
