import {
  type Issue,
  inspectDocument,
  type Report,
  type ValidateOptions,
  type Verdict,
  validateDocument,
} from "@core/a2ui";
import { checkAdiaProperties } from "@core/a2ui/adia-properties";
import type { Draft, OutputDialect } from "../draft/index.ts";
import { lowerScreen } from "../lower/index.ts";
import { liftScreen } from "./lift.ts";
import { standardAsAdia } from "./standard-as-adia.ts";

export { checkAntiPatterns } from "./anti-patterns.ts";
export { htmlToDraft } from "./html.ts";

/** A draft as it is, or rebuilt in the other dialect. */
export function inDialect(draft: Draft, dialect: OutputDialect): Draft {
  if (dialect === draft.dialect) return draft;
  const screen = liftScreen(draft.dialect === "adia" ? draft : standardAsAdia(draft));
  const other = lowerScreen(screen, dialect, draft.surfaceId);
  for (const warning of draft.warnings) other.warnings.add(warning);
  return other;
}

/** A draft as checked messages of either dialect. */
export async function deliver(given: Draft, dialect: OutputDialect) {
  const draft = inDialect(given, dialect);
  const messages = draft.toMessages();
  return {
    messages,
    validation: await validateDocument(messages),
    dialect,
    warnings: [...draft.warnings],
  };
}

export interface CatalogVerdict extends Verdict {
  catalog: Report & { valid: boolean };
  antiPatterns: { score: number; violations: (Omit<Issue, "code"> & { name: string })[] };
}

/** The verdict, with Adia's property schemas and the style checks reported beside it. */
export async function validateWithCatalog(document: unknown, options?: ValidateOptions): Promise<CatalogVerdict> {
  const { verdict, surfaces } = await inspectDocument(document, options);
  const catalog: Report = {
    errors: verdict.errors.filter(
      ({ code, componentId }) => code === "unknown-component" || (code === "schema" && componentId),
    ),
    warnings: [],
  };
  for (const { nodes } of verdict.dialect === "adia" ? surfaces : []) {
    for (const { component, path } of nodes.values()) checkAdiaProperties(component, path, catalog);
  }
  const violations = verdict.warnings.filter(({ code }) => verdict.checks.some(({ name }) => name === code));
  const lost = verdict.checks
    .filter(({ name }) => violations.some(({ code }) => code === name))
    .reduce((sum, { weight, score }) => sum + weight * (1 - score), 0);
  return {
    ...verdict,
    catalog: { valid: catalog.errors.length === 0 && verdict.dialect !== null, ...catalog },
    antiPatterns: {
      score: Math.floor(100 - lost),
      violations: violations.map(({ code, ...rest }) => ({ name: code, ...rest })),
    },
  };
}
