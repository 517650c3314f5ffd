import type { Surface } from "../integrity/surface.ts";
import { quote, type Report } from "../issues.ts";
import { type Placed, place, STYLE_CHECKS } from "./style-checks.ts";

export interface Check {
  name: string;
  passed: boolean;
  score: number;
  weight: number;
  detail: string;
}

const WEIGHTS = {
  validMessageFormat: 8,
  hasRootComponent: 7,
  allTypesRegistered: 9,
  noOrphanedChildren: 9,
  cardStructure: 6,
  flatAdjacency: 5,
  noBareDivs: 7,
  noHardcodedColors: 3,
  noInlineLayout: 5,
  textContentSet: 5,
  idUniqueness: 5,
  interactiveHasLabel: 4,
  imagesHaveAlt: 3,
  headingHierarchy: 3,
  tabStructure: 2,
  gridVsColumn: 3,
  landmarkStructure: 3,
  intentAlignment: 13,
};

/** The check that each error counts against. Any other counts against the message format. */
const CHECK_OF: Record<string, string> = {
  "missing-root": "hasRootComponent",
  "unknown-component": "allTypesRegistered",
  "dangling-reference": "noOrphanedChildren",
  orphan: "noOrphanedChildren",
  "self-reference": "flatAdjacency",
  cycle: "flatAdjacency",
  "too-deep": "flatAdjacency",
  "duplicate-id": "idUniqueness",
};

const BEST_INVALID_SCORE = 69;

/** The components under the root, in reading order, then any others. */
function inReadingOrder(surface: Surface): Placed[] {
  const placed = new Map<string, Placed>();
  const stack: [string, Placed?][] = [...surface.nodes.keys()].reverse().map((id) => [id]);
  stack.push([surface.root]);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [id, parent] = next;
    const node = surface.nodes.get(id);
    if (!node || placed.has(id)) continue;
    const here = place(node.component);
    here.parent = parent;
    parent?.children.push(here);
    placed.set(id, here);
    for (const reference of node.references.toReversed()) stack.push([reference.id, here]);
  }
  return [...placed.values()];
}

/** Runs the style checks, which add warnings only, and scores the whole. */
export function scoreDocument(surfaces: Surface[], isAdia: boolean, report: Report, intentAlignment?: number) {
  const tally = new Map(Object.keys(WEIGHTS).map((name) => [name, { seen: 0, failed: 0 }]));
  const count = (name: string, failed: boolean) => {
    const entry = tally.get(name) ?? { seen: 0, failed: 0 };
    entry.seen++;
    entry.failed += Number(failed);
  };
  for (const { code } of report.errors) count(CHECK_OF[code] ?? "validMessageFormat", true);
  // A custom catalog may mean something else by the same type names.
  for (const surface of surfaces.filter(
    ({ profile }) => isAdia || /a2ui\.org.*\/catalogs\//.test(String(profile.bundle.catalog.catalogId)),
  )) {
    const nodes = inReadingOrder(surface).filter(({ component }) => !surface.nodes.get(component.id)?.uncertain);
    for (const [name, check] of Object.entries(STYLE_CHECKS).filter(([, { adiaOnly }]) => isAdia || !adiaOnly)) {
      const subjects = nodes.filter(check.applies);
      for (const [index, subject] of subjects.entries()) {
        const fault = check.fault(subject, subjects[index - 1]);
        const node = fault && surface.nodes.get(subject.component.id);
        count(name, !!fault);
        if (node)
          report.warnings.push({
            code: name,
            message: `${quote(subject.component.id)} ${fault}.`,
            ...surface.place(node),
            hint: check.hint,
          });
      }
    }
  }
  const checks = Object.entries(WEIGHTS).map(([name, weight]): Check => {
    const { seen = 0, failed = 0 } = tally.get(name) ?? {};
    const score = name === "intentAlignment" ? (intentAlignment ?? 1) : 1 - failed / Math.max(1, seen);
    const isUnjudged = name === "intentAlignment" && intentAlignment === undefined;
    return {
      name,
      passed: score === 1,
      score: Math.floor(score * 100) / 100,
      weight,
      detail: isUnjudged ? "not judged" : score === 1 ? "ok" : `${failed || "some"} to mend`,
    };
  });
  const total = Math.floor(checks.reduce((sum, { score, weight }) => sum + score * weight, 0));
  const unreadable = surfaces.length === 0 && report.errors.length > 0;
  return { checks, score: unreadable ? 0 : Math.min(total, report.errors.length ? BEST_INVALID_SCORE : 100) };
}
