import { isObject } from "@core/json";
import { check } from "./check/check.ts";
import type { CheckOptions } from "./check/node-rules.ts";
import { decodeNode, decodeOp } from "./codec/decode.ts";
import type { Source } from "./codec/parse.ts";
import type { Diagnostic, Finding } from "./codec/reader.ts";
import { decodeElicitation, decodeOutcome } from "./elicitation/envelope.ts";
import { op } from "./vocabulary/ops.ts";

const DECODERS = { node: decodeNode, op: decodeOp, elicitation: decodeElicitation, outcome: decodeOutcome };

export interface ValidateArgs extends CheckOptions {
  json: Source;
  kind?: keyof typeof DECODERS;
}
export interface ValidateResult {
  /** The document decodes. It may still have findings. */
  valid: boolean;
  kind: keyof typeof DECODERS;
  diagnostics: Diagnostic[];
  /** Left out when there are none. */
  findings?: Finding[];
  hint?: string;
}

export function runValidate({ json, kind: given, ...options }: ValidateArgs): ValidateResult {
  const kind = given ?? "node";
  const decoded = DECODERS[kind](json);
  const findings = check(decoded, { ...options, partial: kind === "op" });
  const result = {
    valid: decoded.ok,
    kind,
    diagnostics: decoded.diagnostics,
    ...(findings.length > 0 && { findings }),
  };
  if (decoded.ok || kind !== "node") return result;
  // The decoder has dropped the keys that a node lacks, and its warnings name them.
  const dropped = new Set(decoded.warnings.map(({ path }) => path));
  if (!given && dropped.has("$.contract")) return runValidate({ json, kind: "elicitation", ...options });
  const asOp = dropped.has("$.$type") && decodeOp(json).document;
  return isObject(asOp) && op.cases.has(String(asOp.$type))
    ? { ...result, hint: 'This looks like an op: pass kind "op".' }
    : result;
}
