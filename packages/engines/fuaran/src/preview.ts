import { check } from "./check/check.ts";
import { decodeNode } from "./codec/decode.ts";
import type { Source } from "./codec/parse.ts";
import type { SampleData } from "./evaluate/values.ts";
import { renderTree } from "./render/page.ts";

/** A tree as one self-contained page, with its findings; or why it does not decode. */
export function renderPreview(json: Source, data?: SampleData) {
  const decoded = decodeNode(json);
  const findings = check(decoded);
  return decoded.ok
    ? ({ ok: true, findings, ...renderTree(decoded, data) } as const)
    : ({ ok: false, diagnostics: decoded.diagnostics, findings } as const);
}
