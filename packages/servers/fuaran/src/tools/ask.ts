import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";

/** Clients that reset their timeout on progress then wait as long as the person does. */
const HEARTBEAT_MS = 15_000;

export const ask = defineTool({
  name: "fuaran_ask",
  description: "Ask the user a question on a local page, and wait for a typed answer.",
  toolset: "ask",
  effect: "read",
  idempotent: false,
  input: z.object({
    envelope: jsonText().describe(
      '{"$elicitation":"1",id,tree,contract:{fields:[{name,nodeId,stateKey,required,space}]},timeoutMs?,default?}. space.$type: enum{values}, anyString, or intRange, floatRange, stringLen{min,max}',
    ),
    port: z.number().int().min(0).max(65535).optional(),
  }),
  async run(args, { host, signal, progress }) {
    const { runAsk } = await import("@core/fuaran/ask");
    let heartbeat: NodeJS.Timeout | undefined;
    try {
      return await runAsk(args, console.error, {
        signal,
        onOpen(page, line) {
          let beats = 0;
          progress(beats, undefined, line);
          heartbeat = setInterval(() => progress(++beats, undefined, line), HEARTBEAT_MS);
          const notify = () => host.notify?.(line);
          // A person who will not open the page has declined the question. One who dismisses the offer has not.
          if (host.openUrl)
            host
              .openUrl(page.url, "Open this page to answer a question.")
              .then((agreed) => (agreed ? undefined : page.close()), notify);
          else notify();
        },
      });
    } finally {
      clearInterval(heartbeat);
    }
  },
  passed: ({ ok }) => ok,
});
