import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgres } from "./find-postgres.js";

/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** For `describe.runIf`. Without PostgreSQL it says that tests are skipped; in CI they run, and fail. */
export function hasPostgres(): boolean {
  if (process.env.CI || findPostgres()) return true;
  process.stderr.write("Skipped: PostgreSQL is not installed.\n");
  return false;
}

/** A new, empty PostgreSQL server on loopback. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is not installed. `npm test` installs it; or put its initdb on PATH.");
  const data = mkdtempSync(join(tmpdir(), "postgres-"));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(data, NOBODY, NOBODY);
  const run = (program: string, args: string[], stdio: "ignore" | "pipe" = "pipe") =>
    execFileSync(join(programs, program), args, { ...user, cwd: data, stdio, encoding: "utf8" });
  run("initdb", ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]);
  const port = await freePort();
  appendFileSync(
    join(data, "postgresql.conf"),
    `listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nport = ${port}\n`,
  );

  // On Windows only pg_ctl can start the server for an administrator. The server would keep a pipe open, so it gets none.
  const control = (...args: string[]) => run("pg_ctl", ["-D", data, "-w", ...args], "ignore");
  const kill = () => control("stop", "-m", "immediate");
  const launch = () => {
    try {
      control("start", "-l", join(data, "log"));
    } catch {
      throw new Error(`PostgreSQL did not start:\n${readFileSync(join(data, "log"), "utf8")}`);
    }
    process.once("exit", kill);
  };
  const halt = () => {
    process.off("exit", kill);
    control("stop", "-m", "fast");
  };
  launch();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return {
    url,
    dump: () => run("pg_dump", ["--inserts", "--no-owner", url]),
    async script(sql: string) {
      const client = new pg.Client(url);
      await client.connect();
      await client.query(sql).finally(() => client.end());
    },
    async restart(whileDown: () => unknown) {
      halt();
      await whileDown();
      launch();
    },
    async stop() {
      halt();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
