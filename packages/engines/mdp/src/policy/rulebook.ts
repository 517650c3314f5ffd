import type { FileFault, PolicyCard } from "../model.ts";
import { remembered } from "../remembered.ts";
import type { Holdings } from "../repository/repository.ts";
import type { PolicyResolver } from "./resolver.ts";
import { isDeprecated } from "./scope.ts";

/** The text of a rule file, or of a file that it imports. */
export interface Part {
  file: string;
  text: string;
}

export interface Rule {
  policy: PolicyCard;
  file: string;
  /** Absent for another tool's rule file, which holds for every role. */
  roles?: string[];
  /** Only for another tool's rule file: its own text, then that of its imports. */
  parts?: Part[];
  missingImports?: string[];
  /** A way in which it applies that its author may not expect. */
  remark?: string;
}

/** A file that is not served on purpose, or with `imported`, one of its imports. */
export interface Skipped {
  file: string;
  reason: string;
  imported?: string;
}

export interface Rulebook {
  rules: Rule[];
  deprecated: Rule[];
  faults: FileFault[];
  skipped: Skipped[];
  /** Files and folders that an ignore file hides. */
  hiddenPaths: Set<string>;
}

export const joinParts = (parts: Part[]) =>
  parts
    .flatMap(({ file, text }, index) => (text ? (index === 0 ? text : `## From ${file}\n\n${text}`) : []))
    .join("\n\n");

/** A project's policy cards and its other tools' rule files, as one list. */
export async function readRulebook(resolver: PolicyResolver, holdings: Holdings): Promise<Rulebook> {
  const { policies, faults, requiresSignatures } = await resolver.findAll();
  const files = ruleFilesOf(holdings);
  const cards = byDeprecation(policies);
  const message = "Not served: signing.require_signatures is on, and a rule file has no signature.";
  const unsigned = (requiresSignatures ? files.rules : []).map(({ file }) => ({
    file,
    code: "SIGNATURE_MISSING",
    message,
  }));
  return {
    rules: cards.rules.concat(requiresSignatures ? [] : files.rules),
    deprecated: cards.deprecated.concat(requiresSignatures ? [] : files.deprecated),
    faults: [...faults, ...holdings.faults, ...unsigned],
    skipped: holdings.skipped,
    hiddenPaths: holdings.hiddenPaths,
  };
}

function byDeprecation(all: Rule[]) {
  return {
    rules: all.filter(({ policy }) => !isDeprecated(policy)),
    deprecated: all.filter(({ policy }) => isDeprecated(policy)),
  };
}

const ruleFilesOf = remembered(({ rules }: Holdings) => byDeprecation(rules));
