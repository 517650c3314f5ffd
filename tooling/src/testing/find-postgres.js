import { existsSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** Where the tests keep conda-forge's build. The unprivileged user that runs it may not be able to enter a home folder. */
export const CONDA_PREFIX = join(tmpdir(), "mcp-tests-postgresql");

/**
 * The folder of PostgreSQL's server programs.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const versioned = ["/usr/lib/postgresql", "C:/Program Files/PostgreSQL"]
    .filter(existsSync)
    .flatMap((root) => readdirSync(root).map((version) => join(root, version, "bin")));
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versioned.reverse(), join(CONDA_PREFIX, "bin")];
  const initdb = folders.flatMap((folder) => [join(folder, "initdb"), join(folder, "initdb.exe")]).find(existsSync);
  // A folder on PATH may link to only some of the programs.
  return initdb && dirname(realpathSync(initdb));
}
