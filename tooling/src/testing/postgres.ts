import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../../../apps/launcher/src/find-postgres.js";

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
  const options = { ...user, cwd: data };
  execFileSync(
    join(programs, "initdb"),
    ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    options,
  );

  const port = await freePort();
  const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", `port=${port}`].flatMap((each) => [
    "-c",
    each,
  ]);
  const launch = async () => {
    const server = spawn(join(programs, "postgres"), ["-D", data, ...settings], {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const exited = once(server, "exit");
    process.once("exit", () => server.kill("SIGQUIT"));
    let log = "";
    await new Promise<void>((resolve, reject) => {
      server.stderr.on("data", (chunk) => {
        log += chunk;
        if (log.includes("ready to accept connections")) resolve();
      });
      exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
    return async () => {
      server.kill("SIGINT");
      await exited;
    };
  };
  let halt = await launch();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async restart(whileDown: () => unknown) {
      await halt();
      await whileDown();
      halt = await launch();
    },
    async stop() {
      await halt();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
