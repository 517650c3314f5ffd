import { execFileSync, spawn } from "node:child_process";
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
  const run = (program: string, args: string[]) =>
    execFileSync(join(programs, program), args, { ...user, cwd: data, encoding: "utf8" });
  run("initdb", ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]);
  const port = await freePort();
  appendFileSync(
    join(data, "postgresql.conf"),
    `listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nport = ${port}\n`,
  );

  // On Windows only pg_ctl can start the server for an administrator. The server would keep a pipe open, so it gets none.
  const control = async (...args: string[]) => {
    const child = spawn(join(programs, "pg_ctl"), ["-D", data, "-w", ...args], { ...user, cwd: data, stdio: "ignore" });
    if ((await once(child, "exit"))[0] !== 0)
      throw new Error(`pg_ctl ${args[0]} failed:\n${readFileSync(join(data, "log"), "utf8")}`);
  };
  const kill = () => run("pg_ctl", ["-D", data, "stop", "-m", "immediate"]);
  const launch = async () => {
    await control("start", "-l", join(data, "log"));
    process.once("exit", kill);
  };
  const halt = () => {
    process.off("exit", kill);
    return control("stop", "-m", "fast");
  };
  await launch();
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
      await halt();
      await whileDown();
      await launch();
    },
    async stop() {
      await halt();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
