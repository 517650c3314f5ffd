import type { DecodeResult } from "../codec/decode.ts";
import type { Finding } from "../codec/reader.ts";
import { pathText, quote } from "../json.ts";
import type { FuaranNode } from "../vocabulary/kinds.ts";
import { type CheckOptions, checkNode } from "./node-rules.ts";
import { Report } from "./report.ts";
import { checkWiring } from "./wiring.ts";

/**
 * What is wrong with a document beyond decoding, errors first. Nodes that did not decode are passed over.
 * An op holds only part of a tree, so `partial` leaves out the rules that need all of it.
 */
export function check(decoded: DecodeResult<unknown>, options: CheckOptions & { partial?: boolean } = {}): Finding[] {
  const report = new Report(decoded.document);
  const { nodes, unreadable } = decoded.inventory;
  if (!decoded.diagnostics.some(({ code }) => code === "LIMIT_EXCEEDED")) {
    for (const node of nodes) if (unreadable.size === 0 || !unreadable.has(node)) checkNode(node, report, options);
    checkIds(nodes, report);
    if (!options.partial) checkWiring(decoded.inventory, report);
  }
  const all = [...report.findings, ...decoded.warnings];
  return [...all.filter(({ severity }) => severity === "Error"), ...all.filter(({ severity }) => severity !== "Error")];
}

function checkIds(nodes: FuaranNode[], report: Report): void {
  const ids = new Set<string>();
  const repeated = new Set<string>();
  for (const { id } of nodes) if (ids.size === ids.add(id).size && id && typeof id === "string") repeated.add(id);
  if (repeated.size === 0) return;
  const firstUse = new Map<string, string>();
  for (const node of nodes.filter(({ id }) => repeated.has(id))) {
    const steps = report.stepsTo(node);
    // Each op's payload, and each tree passed to a fragment or a guest, has ids of its own.
    const scopeEnd = steps.findLastIndex(
      (step, at) => step === "tree" || steps[at - 1] === "ops" || (at === 0 && typeof step === "number"),
    );
    const key = JSON.stringify([steps.slice(0, scopeEnd + 1), node.id]);
    const first = firstUse.get(key);
    if (!first) firstUse.set(key, pathText(steps));
    else
      report.add(
        "FUARAN-DUP-ID",
        node,
        [node, "id"],
        `The id ${quote(node.id)} is already used at ${first}.`,
        "Give this node an id of its own: ops find nodes by id.",
      );
  }
}
