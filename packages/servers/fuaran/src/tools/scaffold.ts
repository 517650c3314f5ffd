import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const scaffold = defineTool({
  name: "fuaran_scaffold",
  description: "Get the files that add a prompt-to-UI panel to an app. Writes nothing.",
  toolset: "generate",
  effect: "read",
  input: z.object({
    target: z.enum(["ts-react", "fsharp-fable"]),
    pattern: z.enum(["server-proxied", "browser-byok"]).optional().describe("Default: server-proxied"),
  }),
  run: async (args) => (await import("@core/fuaran/scaffold")).runScaffold(args),
});
