import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { errorCode, UserError } from "@core/diagnostics";
import { type Database, listKeys } from "@core/wireweave-library";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.ts";
import type { Settings } from "./settings.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const SHUTDOWN_GRACE_MS = 10_000;

/** Serves until a signal comes, then answers the requests in flight and returns. */
export async function serve(database: Database, settings: Settings): Promise<void> {
  const signalled = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  const hasKeys = (await listKeys(database)).length > 0;
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS },
    getRequestListener(createApp(database, settings).fetch),
  );
  await once(server.listen(settings.port, settings.host), "listening").catch((error) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "the port is in use" : errorCode(error);
    throw new UserError(
      "CANNOT_LISTEN",
      `Cannot listen on ${settings.host}:${settings.port}: ${cause}. Choose another with --port or --host.`,
    );
  });
  const host = settings.host.includes(":") ? `[${settings.host}]` : settings.host;
  console.error(`wireweave-api listening on http://${host}:${(server.address() as AddressInfo).port}`);
  console.error(`The library is in ${settings.database.url ? "PostgreSQL" : settings.database.file}.`);
  if (!hasKeys) console.error("There is no key yet. Make one: wireweave-api keys create --team <name>");

  await signalled;
  const closed = once(server.close(), "close");
  // A kept-alive connection falls idle only once its request is answered.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
