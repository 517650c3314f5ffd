import type { FileFault } from "../model.ts";
import { remembered } from "../remembered.ts";
import type { Holdings } from "../repository/repository.ts";
import type { PolicyResolver } from "./resolver.ts";
import type { Rule, Skipped } from "./rule.ts";
import { isDeprecated } from "./scope.ts";

export interface Rulebook {
  rules: Rule[];
  deprecated: Rule[];
  faults: FileFault[];
  skipped: Skipped[];
  /** Files and folders that an ignore file hides. */
  hiddenPaths: Set<string>;
}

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
