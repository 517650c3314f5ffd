import { UserError } from "@core/diagnostics";
import { httpSettings } from "../runtime/kit-settings.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isLoopback } from "./guard.ts";

export type HttpOptions = ReturnType<typeof httpOptions>;

/** The HTTP settings, or one error that names each unsafe or faulty one. */
export function httpOptions({ settings, server }: Runtime) {
  settings.check(Object.values(httpSettings));
  const { read } = settings;
  const options = {
    port: read(httpSettings.port),
    host: read(httpSettings.host).replace(/^\[(.*)\]$/, "$1"),
    token: read(httpSettings.token),
    allowedHosts: read(httpSettings.allowedHosts).map((host) => host.toLowerCase()),
    allowedOrigins: read(httpSettings.allowedOrigins),
    maxSessions: read(httpSettings.maxSessions),
    sessionIdleMs: read(httpSettings.sessionIdleMs),
    stateless: read(httpSettings.stateless),
  };

  const faults: string[] = [];
  const exposed = !isLoopback(options.host);
  const why = exposed ? `${options.host} is not a loopback address, so it` : "HTTP";
  if (!options.token && (exposed || server.http?.requireToken)) {
    faults.push(`${why} needs a token. Set ${settings.nameOf(httpSettings.token)} to a long random text.`);
  }
  if (exposed && options.allowedHosts.length === 0) {
    faults.push(`${why} needs ${httpSettings.allowedHosts.env}: the host names that callers will use.`);
  }
  for (const host of options.allowedHosts.filter((each) => /[*/@\s]/.test(each))) {
    faults.push(`${httpSettings.allowedHosts.env} takes exact host names, such as mcp.example.com; got "${host}".`);
  }
  options.allowedOrigins = options.allowedOrigins.map((origin) => {
    const url = /^https?:\/\/[^*/?#@]+\/?$/i.test(origin) && URL.canParse(origin) ? new URL(origin) : undefined;
    const name = settings.nameOf(httpSettings.allowedOrigins);
    if (!url) faults.push(`${name} takes exact origins, such as https://app.example.com; got "${origin}".`);
    return url?.origin ?? origin;
  });
  if (faults.length > 0) throw new UserError("INVALID_SETTING", faults.join("\n"));
  return options;
}
