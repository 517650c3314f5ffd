import type { Severity, UxCategory } from "../language/choices.ts";
import type { Element, Visit } from "../language/tree.ts";
import { textOf } from "../language/values.ts";

/** A message, or one with its own severity. Anything falsy passes. */
export type Finding = string | { message: string; severity: Severity } | false | undefined;

export interface Rule {
  id: string;
  category: UxCategory;
  severity: Severity;
  appliesTo: string[];
  description: string;
  suggestion: string;
  check(node: Element, visit: Visit): Finding | Finding[];
}

export const rulesOf =
  (category: UxCategory) =>
  (
    id: string,
    severity: Severity,
    types: string,
    description: string,
    suggestion: string,
    check: Rule["check"],
  ): Rule => ({ id, category, severity, appliesTo: types.split(" "), description, suggestion, check });

/** Tests for whole words of a list whose members are separated by `|`. */
export function hasWord(list: string): (value: unknown) => boolean {
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${list})(?![\\p{L}\\p{N}])`, "iu");
  return (value) => pattern.test(textOf(value));
}

/** Works a fact out once for each node, which keeps rules about siblings and descendants linear. */
export function remembered<Fact>(work: (visit: Visit) => Fact): (visit: Visit) => Fact {
  const facts = new WeakMap<Visit, Fact>();
  return (visit) => {
    if (!facts.has(visit)) facts.set(visit, work(visit));
    return facts.get(visit) as Fact;
  };
}

export function countInside(matches: (node: Element) => unknown): (visit: Visit) => number {
  const count: (visit: Visit) => number = remembered(({ children }) =>
    children.reduce(
      (sum, child) => sum + (matches(child.node) ? 1 : 0) + (child.children.length > 0 ? count(child) : 0),
      0,
    ),
  );
  return count;
}

export const childrenOf = (visit: Visit, type: string) =>
  visit.children.filter(({ node }) => node.type === type).map(({ node }) => node);

/** A fact about a node and its siblings of one type. */
export function amongSiblings<Fact>(type: string, work: (siblings: Element[]) => Fact): (visit: Visit) => Fact {
  const ofParent = remembered((parent) => work(childrenOf(parent, type)));
  return (visit) => (visit.parent ? ofParent(visit.parent) : work([visit.node]));
}

export const hasAny = (node: Record<string, unknown>, names: string) =>
  names.split(" ").some((name) => node[name] !== undefined && node[name] !== false);
export const isBlank = (value: unknown) => textOf(value).trim() === "";
export const isField = ({ type }: Element) => ["Input", "Textarea", "Select", "Checkbox", "Radio"].includes(type);
export const fieldsInside = countInside(isField);
export const over = (count: number, max: number, things: string) =>
  count > max && `${count} ${things}, where ${max} is the most that reads well`;
