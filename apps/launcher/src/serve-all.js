import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exitCode, ROOT, USER_FOLDER } from "./run.js";
import { servers } from "./servers.js";

const FIRST_PORT = Number(process.env.MCP_KIT_PORT || 3311);

/** The token is kept, so that a config pasted once goes on working. */
function token() {
  if (process.env.MCP_KIT_TOKEN?.trim()) return process.env.MCP_KIT_TOKEN.trim();
  const path = join(ROOT, ".local", "token");
  if (!existsSync(path)) {
    mkdirSync(join(ROOT, ".local"), { recursive: true });
    writeFileSync(path, randomBytes(24).toString("base64url"), { mode: 0o600 });
  }
  return readFileSync(path, "utf8").trim();
}

/** @param {import("./servers.js").Program[]} chosen @param {string[]} flags */
export async function serveAll(chosen, flags) {
  const bearer = token();
  // A server's own name for the token would win over the shared one.
  const env = { ...process.env, MCP_KIT_TOKEN: bearer, WIREWEAVE_MCP_TOKEN: "", MCP_HTTP_TOKEN: "" };
  /** @type {import("node:child_process").ChildProcess[]} */
  const children = [];
  const stop = () => {
    for (const child of children) child.kill();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  process.on("exit", stop);

  /** @param {import("./servers.js").Program} server @param {number} port @returns {Promise<{ url: string, exited: Promise<number> }>} */
  function listen(server, port) {
    const args = [server.bin, ...flags, "--host", "127.0.0.1", "--port", String(port)];
    const child = spawn(process.execPath, args, { env, cwd: USER_FOLDER, stdio: ["ignore", "inherit", "pipe"] });
    children.push(child);
    const exited = exitCode(child);
    return new Promise((resolve, reject) => {
      let output = "";
      /** @type {string | undefined} */
      let url;
      child.stderr.setEncoding("utf8").on("data", (text) => {
        if (url) return process.stderr.write(text);
        output += text;
        url = /listening on (\S+)\n/.exec(output)?.[1];
        if (url) resolve({ url, exited });
      });
      exited.then(() => {
        if (url) return;
        if (port !== 0 && output.includes("port is in use")) resolve(listen(server, 0));
        else reject(new Error(output.trim() || `${server.name} did not start.`));
      });
    });
  }

  const order = servers().map(({ name }) => name);
  const running = await Promise.all(
    chosen.map((server) => listen(server, FIRST_PORT && FIRST_PORT + order.indexOf(server.name))),
  );
  const headers = { Authorization: `Bearer ${bearer}` };
  const entries = chosen.map(
    ({ name }, index) => `    "${name}": ${JSON.stringify({ type: "http", url: running[index]?.url, headers })}`,
  );
  console.error(
    `\nServing the project ${process.env.MCP_KIT_PROJECT_DIR || USER_FOLDER}. Paste this into your host's config (docs/hosts.md):\n`,
  );
  console.log(`{\n  "mcpServers": {\n${entries.join(",\n")}\n  }\n}`);
  console.error("\nCtrl+C stops the servers. To let a host start them itself: npm start -- init --client <host>");
  return Math.max(...(await Promise.all(running.map(({ exited }) => exited))));
}
