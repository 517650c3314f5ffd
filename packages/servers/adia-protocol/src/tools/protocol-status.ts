import { DIALECTS } from "@core/a2ui/dialects";
import { wiringRegistry } from "@core/a2ui/wiring";
import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import pkg from "../../package.json";

export const protocolStatus = defineTool({
  name: "protocol_status",
  description: "Give this server's version, transport, dialects and registry counts.",
  toolset: "reference",
  effect: "read",
  input: z.object({}),
  async run(_, { transport }) {
    const { totalTypes, totalTags } = (await import("@core/a2ui/registry")).registryMap();
    const wiring = Object.fromEntries(Object.entries(wiringRegistry).map(([kind, names]) => [kind, names.length]));
    return {
      server: "adia-protocol-mcp",
      version: pkg.version,
      transport,
      dialects: DIALECTS,
      registry: { totalTypes, totalTags, ...wiring },
    };
  },
});
