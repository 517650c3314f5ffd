import { check } from "../check/check.ts";
import { decodeNode, decodeOps, encodeDocument } from "../codec/decode.ts";
import { encode } from "../codec/encode.ts";
import type { Source } from "../codec/parse.ts";
import type { Diagnostic, Finding } from "../codec/reader.ts";
import { type ApplyError, applyOps } from "./apply.ts";
import { diff } from "./diff.ts";

type Undecodable = { ok: false; diagnostics: (Diagnostic & { argument: string })[] };

function undecodable(documents: Record<string, { diagnostics: Diagnostic[] }>): Undecodable {
  return {
    ok: false,
    diagnostics: Object.entries(documents).flatMap(([argument, { diagnostics }]) =>
      diagnostics.map((each) => ({ argument, ...each })),
    ),
  };
}

export type EditResult =
  | { ok: true; treeJson: string; findings?: Finding[] }
  | Undecodable
  | { ok: false; error: ApplyError; errors: ApplyError[] };

export function runApply(args: { json: Source; ops: Source }): EditResult {
  const [json, ops] = [decodeNode(args.json), decodeOps(args.ops)];
  if (!json.ok || !ops.ok) return undecodable({ json, ops });
  const applied = applyOps(json.value, ops.value);
  if (!applied.ok) return applied;
  const treeJson = encodeDocument({ value: applied.value, profile: json.profile ?? ops.profile });
  // Sound ops can still build a tree that is past a limit.
  const result = decodeNode(treeJson);
  if (!result.ok) return undecodable({ result });
  const findings = [...check(result), ...json.warnings, ...ops.warnings];
  return { ok: true, treeJson, ...(findings.length > 0 && { findings }) };
}

export function runDiff(args: {
  before: Source;
  after: Source;
}): { ok: true; count: number; opsJson: string } | Undecodable {
  const [before, after] = [decodeNode(args.before), decodeNode(args.after)];
  if (!before.ok || !after.ok) return undecodable({ before, after });
  const ops = diff(before.value, after.value);
  const keepsNewerVocabulary = after.inventory.unreadable.size > 0 && ops.length > 0;
  return {
    ok: true,
    count: ops.length,
    opsJson: keepsNewerVocabulary ? encodeDocument({ value: ops, profile: after.profile }) : encode(ops),
  };
}
