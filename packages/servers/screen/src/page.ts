import { fileURLToPath } from "node:url";
import { type Context, kitSettings } from "@core/mcp-kit";
import * as z from "zod";
import { settings } from "./settings.ts";

export const url = z
  .string()
  .trim()
  .min(1)
  .describe("An address such as http://localhost:5173, an HTML file or a folder.");
export const width = z.int().min(240).max(2560);

/** How the tools that load a page reach it. */
export function visitOptions(given: string, { setting, resolvePath, boundary, signal }: Context) {
  const isAddress = /^(?!file:)[a-z][a-z\d+.-]*:\/\/|^(localhost|[\w.-]+:\d+|\[::1\](:\d+)?)([/?#]|$)/i.test(given);
  return {
    url: isAddress
      ? given.replace(/^(?![a-z][a-z\d+.-]*:\/\/)/i, "http://")
      : resolvePath(/^file:\/\/\//i.test(given) ? fileURLToPath(given) : given),
    hosts: setting(settings.hosts),
    timeoutMs: setting(settings.timeoutMs),
    browserPath: setting(kitSettings.browser),
    boundary,
    signal,
  };
}
