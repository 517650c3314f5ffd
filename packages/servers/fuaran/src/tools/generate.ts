import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { network, settings } from "../settings.ts";

export const generate = defineTool({
  name: "fuaran_generate",
  description: "Turn a prompt into a tree at the paid Fuaran endpoint. Needs credentials in the server's environment.",
  toolset: "generate",
  effect: "write",
  openWorld: true,
  input: z.object({
    prompt: z.string(),
    currentTreeJson: jsonText().optional().describe("A tree to edit"),
    disableCorpusRead: z.boolean().optional(),
    contributeCorpus: z.boolean().optional(),
  }),
  async run(args, { setting, signal, use }) {
    const { runGenerate } = await import("@core/fuaran/generate");
    const config = {
      endpoint: setting(settings.endpoint),
      accessToken: setting(settings.accessToken),
      providerKey: setting(settings.providerKey),
    };
    return runGenerate(args, config, (await use(network)).fetch, { signal, timeoutMs: setting(settings.timeoutMs) });
  },
  passed: ({ status }) => status === "produced",
  document: (result) => (result.status === "produced" ? result.treeJson : undefined),
});
