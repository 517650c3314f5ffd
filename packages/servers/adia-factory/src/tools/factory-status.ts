import { existsSync } from "node:fs";
import { defineTool, kitSettings, type Tool } from "@core/mcp-kit";
import * as z from "zod";
import pkg from "../../package.json";
import { resources } from "../resources.ts";

export const factoryStatus = (others: Tool[]) =>
  defineTool({
    name: "factory_status",
    description: "Give this server's version, its kit version and whether a browser was found.",
    toolset: "inspect",
    effect: "read",
    input: z.object({}),
    async run(_, { transport, setting }) {
      const path = setting(kitSettings.browser) ?? (await import("@core/browser/find")).findBrowser() ?? null;
      return {
        server: "adia-factory-mcp",
        version: pkg.version,
        transport,
        tools: [...others.map(({ name }) => name), "factory_status"],
        resources: resources.map(({ uri }) => uri),
        kitVersion: (await import("@core/adia-ui/tags")).kitVersion,
        browser: { available: path !== null && existsSync(path), path },
        python: { required: false },
      };
    },
  });
