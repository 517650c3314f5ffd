import { complexity } from "../inspect/analyze.ts";
import { SEVERITIES, type Severity, type UxCategory } from "../language/choices.ts";
import { type Document, type Element, visitAll } from "../language/tree.ts";
import { clamp } from "../language/values.ts";
import { contentRules } from "./content-rules.ts";
import { inputRules } from "./input-rules.ts";
import { layoutRules, navigationRules, overlapRule } from "./layout-rules.ts";

export interface UxOptions {
  categories?: UxCategory[];
  minSeverity?: Severity;
  maxIssues?: number;
  disabledRules?: string[];
}
export interface UxIssue {
  ruleId: string;
  category: UxCategory;
  severity: Severity;
  message: string;
  description: string;
  suggestion: string;
  path: string;
  nodeType: string;
  location: { line: number; column: number };
}

/** In the order in which they run at each node. */
export const uxRules = (pages: Element[] = []) => [
  ...inputRules,
  ...layoutRules,
  overlapRule(pages),
  ...navigationRules,
  ...contentRules,
];

/** A cap must not hide the errors that the verdict rests on. What is kept stays in the order of the source. */
function gravest(issues: UxIssue[], most: number): UxIssue[] {
  const rank = ({ severity }: UxIssue) => SEVERITIES.indexOf(severity);
  const kept = new Set(issues.toSorted((a, b) => rank(a) - rank(b)).slice(0, Math.max(0, most)));
  return issues.filter((issue) => kept.has(issue));
}

export function checkUx(
  document: Document,
  { categories = [], minSeverity = "info", maxIssues = 100, disabledRules = [] }: UxOptions = {},
) {
  const matters = (severity: Severity) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(minSeverity);
  const rules = uxRules(document.children).filter(
    (rule) =>
      matters(rule.severity) &&
      !disabledRules.includes(rule.id) &&
      (categories.length === 0 || categories.includes(rule.category)),
  );
  const rulesByType = new Map<string, typeof rules>();
  for (const rule of rules)
    for (const type of rule.appliesTo) rulesByType.set(type, [...(rulesByType.get(type) ?? []), rule]);

  const visits = visitAll(document);
  const firstAt = new Map(visits.toReversed().map(({ node }) => [node.loc, node]));
  const issues: UxIssue[] = [];
  const counts = { error: 0, warning: 0, info: 0 };
  const summary = new Map<UxCategory, { category: UxCategory; passed: number; failed: number; warnings: number }>();
  // An element of a layout, component or repeat is met many times, and written once.
  const reported = new Set<string>();
  for (const visit of visits) {
    const { node, path } = visit;
    for (const rule of rulesByType.get(node.type) ?? []) {
      const { id: ruleId, category, description, suggestion } = rule;
      const tally = summary.get(category) ?? { category, passed: 0, failed: 0, warnings: 0 };
      summary.set(category, tally);
      const result = rule.check(node, visit);
      const findings = (Array.isArray(result) ? result : [result]).filter(Boolean);
      if (findings.length === 0) tally.passed++;
      for (const finding of findings) {
        const { message, severity } =
          typeof finding === "object" ? finding : { message: String(finding), severity: rule.severity };
        const key = `${ruleId} ${node.loc.start.offset} ${message}`;
        if (!matters(severity) || (reported.has(key) && firstAt.get(node.loc) !== node)) continue;
        reported.add(key);
        counts[severity]++;
        tally[severity === "error" ? "failed" : "warnings"]++;
        if (counts[severity] > maxIssues) continue;
        const { line, column } = node.loc.start;
        issues.push({
          ruleId,
          category,
          severity,
          message,
          description,
          suggestion,
          path,
          nodeType: node.type,
          location: { line, column },
        });
      }
    }
  }
  const totalIssues = counts.error + counts.warning + counts.info;
  const penalty = 10 * counts.error + ((3 * counts.warning + counts.info) * 3) / Math.max(3, complexity(visits).score);
  return {
    valid: counts.error === 0,
    score: clamp(Math.round(100 - penalty), 0, 100),
    issues: gravest(issues, maxIssues),
    ...(totalIssues > maxIssues && { totalIssues }),
    summary: [...summary.values()],
    severityCounts: { errors: counts.error, warnings: counts.warning, info: counts.info },
  };
}
