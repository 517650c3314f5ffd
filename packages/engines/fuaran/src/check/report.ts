import type { Finding } from "../codec/reader.ts";
import { type PathStep, pathText } from "../json.ts";
import type { FuaranNode } from "../vocabulary/kinds.ts";

const ERRORS = [
  "-DUP-ID",
  "-EMPTY-CUSTOM",
  "-EMPTY-ID",
  "047",
  "048",
  "068",
  "070",
  "075",
  "082",
  "086",
  "087",
  "088",
  "091",
  "093",
  "094",
  "095",
  "097",
] as const;
const WARNINGS = [
  "049",
  "069",
  "071",
  "072",
  "073",
  "074",
  "076",
  "077",
  "078",
  "083",
  "085",
  "089",
  "090",
  "092",
  "096",
  "098",
] as const;

export type RuleCode = `FUARAN${(typeof ERRORS)[number] | (typeof WARNINGS)[number]}`;
export const SEVERITIES = new Map<string, Finding["severity"]>([
  ...ERRORS.map((code) => [`FUARAN${code}`, "Error"] as const),
  ...WARNINGS.map((code) => [`FUARAN${code}`, "Warning"] as const),
]);

/** An object of the document, and the keys that lead on from it. */
export type Place = [holder: object, ...steps: PathStep[]];

/** Collects findings. Paths are worked out only once one is needed, so a clean tree pays nothing for them. */
export class Report {
  readonly findings: Finding[] = [];
  private parents: Map<object, [parent: object, step: PathStep]> | undefined;

  constructor(private readonly document: unknown) {}

  add(code: RuleCode, node: FuaranNode, [holder, ...steps]: Place, message: string, fix: string): void {
    const path = pathText([...this.stepsTo(holder), ...steps]);
    this.findings.push({ code, severity: SEVERITIES.get(code) ?? "Error", path, nodeId: node.id, message, fix });
  }

  stepsTo(target: object): PathStep[] {
    this.parents ??= parentsIn(this.document as object);
    const steps: PathStep[] = [];
    for (let link = this.parents.get(target); link; link = this.parents.get(link[0])) steps.push(link[1]);
    return steps.reverse();
  }
}

function parentsIn(document: object) {
  const parents = new Map<object, [object, PathStep]>();
  const pending = [document];
  for (const parent of pending) {
    for (const [step, value] of Array.isArray(parent) ? parent.entries() : Object.entries(parent)) {
      if (typeof value !== "object" || value === null) continue;
      parents.set(value, [parent, step]);
      pending.push(value);
    }
  }
  return parents;
}
