import { type Issue, inspectDocument, type Report, type ValidateOptions, type Verdict } from "@core/a2ui";
import { checkAdiaProperties } from "@core/a2ui/adia-properties";

export { checkAntiPatterns } from "./anti-patterns.ts";

/** The most that an invalid document scores. */
const FAILING = 69;

export interface CatalogVerdict extends Verdict {
  catalog: Report & { valid: boolean };
  antiPatterns: { score: number; violations: (Omit<Issue, "code"> & { name: string })[] };
}

/** The verdict, with Adia's property schemas and the style checks. A wrong property makes the document invalid. */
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
  const errors = [...new Set([...verdict.errors, ...catalog.errors])];
  const valid = errors.length === 0;
  return {
    ...verdict,
    ...(valid !== verdict.valid && { valid, passed: valid, score: Math.min(verdict.score, FAILING) }),
    errors,
    catalog: { valid: catalog.errors.length === 0 && verdict.dialect !== null, ...catalog },
    antiPatterns: {
      score: Math.floor(100 - lost),
      violations: violations.map(({ code, ...rest }) => ({ name: code, ...rest })),
    },
  };
}
