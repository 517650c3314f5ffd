import { encode } from "../codec/encode.ts";
import type { Source } from "../codec/parse.ts";
import type { Diagnostic } from "../codec/reader.ts";
import { type Answer, checkAnswer, coerceAnswer as coerce } from "../elicitation/answer.ts";
import { decodeElicitation } from "../elicitation/envelope.ts";
import type { JsonObject } from "../json.ts";
import { type ElicitationServerHandle, startElicitationServer } from "./host.ts";
import { readEnvelope } from "./page.ts";

export interface AskArgs {
  envelope: Source;
  port?: number;
}
export type AskResult = { ok: true; outcome: string } | { ok: false; error: Diagnostic; errors?: Diagnostic[] };

/** Hosts the question and waits for its outcome. `log` gets the line that holds the address. */
export async function runAsk(
  { envelope, port }: AskArgs,
  log: (line: string) => void = console.error,
  { signal, onOpen }: { signal?: AbortSignal; onOpen?(page: ElicitationServerHandle, line: string): void } = {},
): Promise<AskResult> {
  const decoded = decodeElicitation(envelope);
  if (!decoded.ok)
    return { ok: false, error: decoded.error, ...(decoded.diagnostics.length > 1 && { errors: decoded.diagnostics }) };
  const page = await startElicitationServer(envelope, { port });
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", page.close);
    const line = `fuaran_ask: open ${page.url} to answer ${JSON.stringify(decoded.value.id)}`;
    log(line);
    onOpen?.(page, line);
    const { elicitationId, outcome } = await page.done;
    signal?.throwIfAborted();
    return {
      ok: true,
      outcome: encode({
        $type: outcome.kind,
        elicitationId,
        answer: "answer" in outcome ? Object.fromEntries(outcome.answer) : undefined,
      }),
    };
  } finally {
    signal?.removeEventListener("abort", page.close);
    await page.close();
  }
}

export const coerceAnswer = (envelope: Source, raw: JsonObject) =>
  coerce(readEnvelope(envelope).value.contract, raw) as Map<string, Answer[string]>;

export function resolveOutcome(envelope: Source, answer: Map<string, Answer[string]>) {
  const { id, contract } = readEnvelope(envelope).value;
  const [error] = checkAnswer(contract, Object.fromEntries(answer));
  return error
    ? ({ ok: false, error } as const)
    : ({ ok: true, value: { elicitationId: id, outcome: { kind: "Answered", answer } } } as const);
}
