import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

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
  return folders.find((folder) => ["initdb", "initdb.exe"].some((name) => existsSync(join(folder, name))));
}
