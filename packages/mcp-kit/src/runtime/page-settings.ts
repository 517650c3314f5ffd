import type { ServerContext } from "../definition/context.ts";
import { defineSetting } from "../definition/setting.ts";
import { commaList, httpSettings, kitSettings, onOrOff } from "./kit-settings.ts";
import { absolutePath } from "./paths.ts";

/** The settings of a server whose tools open a user's page. */
export const pageSettings = {
  hosts: defineSetting({
    env: "SCREEN_PAGE_HOSTS",
    flag: "page-hosts",
    description:
      "Hosts that a page may be on or load from, with commas, such as staging.example.com,localhost:8080. A server that is bound beyond loopback opens no other address.",
    schema: commaList(),
  }),
  noSandbox: defineSetting({
    env: "MCP_KIT_NO_SANDBOX",
    description: "Run pages without Chromium's sandbox, where it cannot start. Use it only for pages that you trust.",
    schema: onOrOff(),
  }),
};

/** What those tools may reach, and with which browser. */
export async function pageAccess({ setting, transport, boundary }: ServerContext) {
  const path = setting(kitSettings.browser);
  const bound = transport === "http" ? setting(httpSettings.host).replace(/^\[(.*)\]$/, "$1") : undefined;
  return {
    hosts: setting(pageSettings.hosts),
    isExposed: bound !== undefined && !(await import("../http/guard.ts")).isLoopback(bound),
    browserPath: path && absolutePath(path, "."),
    noSandbox: setting(pageSettings.noSandbox),
    boundary,
  };
}
