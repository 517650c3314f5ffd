import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import pkg from "../../package.json";
import { findModel } from "../model.ts";

export const serverStatus = defineTool({
  name: "server_status",
  description: "Give the version, transport, model access and corpus counts.",
  toolset: "discover",
  effect: "read",
  input: z.object({}),
  async run(_, context) {
    const { components, compositions, chunks } = (await import("@core/adia-compose/library")).libraryStats();
    return {
      version: pkg.version,
      transport: context.transport,
      sampling: !!context.host.sample,
      engine: (await findModel(context))?.via ?? "rules",
      corpus: { totalComponents: components, compositionCount: compositions, chunkCount: chunks },
    };
  },
});
