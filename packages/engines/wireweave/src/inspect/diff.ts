import { attributesOf, type Document, type Fields, type Node, type Position } from "../language/tree.ts";
import { isFields, labelOf } from "../language/values.ts";
import { parse, type SyntaxFailure } from "../syntax/parse.ts";
import { type Comparable, pairChildren } from "./pairing.ts";

/** Below this depth a node that only holds a change is counted but not listed, as its path would outweigh the change. */
const LISTED_ANCESTORS = 10;
const SHORT_ARRAY = 300;
const LABELS = ["title", "content", "label", "name"];

export interface DiffOptions {
  ignoreAttributes?: boolean;
  ignoreOrder?: boolean;
}
export interface AttributeChange {
  name: string;
  oldValue?: unknown;
  newValue?: unknown;
  type: "added" | "removed" | "changed";
}
export interface Change {
  type: "added" | "removed" | "changed" | "moved";
  nodeType: string;
  label?: string;
  oldPath?: string;
  newPath?: string;
  oldLine?: number;
  newLine?: number;
  attributeChanges?: AttributeChange[];
  /** The node without its children, for one that was added or removed. */
  oldNode?: Fields;
  newNode?: Fields;
}
export interface Diff {
  success: true;
  identical: boolean;
  /** `editCount` leaves out what only holds a change, and counts an edit in a layout or component once. */
  summary: Record<"oldNodeCount" | "newNodeCount" | `${Change["type"] | "unchanged" | "edit"}Count`, number>;
  changes: Change[];
  description: string;
}

interface Shape extends Comparable {
  node: Node;
  attributes: Fields;
  children: Shape[];
  size: number;
  /** Where it is written. An entry has its holder's place. */
  start: Position | undefined;
}

/** The same text for equal values, whatever the order of their keys. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isFields(value)) return JSON.stringify(value) ?? "null";
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${key}:${canonical(value[key])}`)}}`;
}

function attributeChanges(name: string, oldValue: unknown, newValue: unknown): AttributeChange[] {
  const [before, after] = [canonical(oldValue), canonical(newValue)];
  if (before === after) return [];
  if (before === "null") return [{ name, newValue, type: "added" }];
  if (after === "null") return [{ name, oldValue, type: "removed" }];
  if (!Array.isArray(oldValue) || !Array.isArray(newValue) || before.length + after.length < SHORT_ARRAY)
    return [{ name, oldValue, newValue, type: "changed" }];
  // One edited row of a long table is reported as that row.
  const identities = new Map<string, number>();
  const comparable = (item: unknown) => ({ type: "", label: "", identity: intern(identities, canonical(item)) });
  const { partners, stayed } = pairChildren(oldValue.map(comparable), newValue.map(comparable), false);
  return [
    ...oldValue.flatMap((item, index) =>
      stayed.has(index) ? [] : attributeChanges(`${name}[${index}]`, item, undefined),
    ),
    ...partners.flatMap((partner, index) =>
      attributeChanges(`${name}[${index}]`, stayed.has(partner) ? oldValue[partner] : undefined, newValue[index]),
    ),
  ];
}

function intern(identities: Map<string, number>, key: string): number {
  if (!identities.has(key)) identities.set(key, identities.size);
  return identities.get(key) ?? 0;
}

export function diffDocuments(
  before: Document,
  after: Document,
  { ignoreAttributes = false, ignoreOrder = false }: DiffOptions = {},
): Diff {
  const identities = new Map<string, number>();
  const shapeOf = (node: Node, holder?: Position): Shape => {
    const start = node.loc?.start ?? holder;
    const children = (node.children ?? []).map((child) => shapeOf(child, start));
    const type = node.type ?? "Tab";
    const attributes = ignoreAttributes
      ? Object.fromEntries(LABELS.map((name) => [name, node[name]]))
      : attributesOf(node);
    const parts = children.map(({ identity }) => identity);
    const identity = intern(
      identities,
      `${type}${canonical(attributes)}${ignoreOrder ? parts.sort((a, b) => a - b) : parts}`,
    );
    return {
      node,
      type,
      label: labelOf(node),
      attributes,
      children,
      identity,
      start,
      size: children.reduce((sum, { size }) => sum + size, 1),
    };
  };
  const [oldPages, newPages] = [
    before.children.map((page) => shapeOf(page)),
    after.children.map((page) => shapeOf(page)),
  ];
  const total = (shapes: Shape[]) => shapes.reduce((sum, { size }) => sum + size, 0);
  const summary = {
    oldNodeCount: total(oldPages),
    newNodeCount: total(newPages),
    addedCount: 0,
    removedCount: 0,
    changedCount: 0,
    movedCount: 0,
    unchangedCount: 0,
    editCount: 0,
  };
  const changes: Change[] = [];
  const edits = { added: new Set(), removed: new Set(), changed: new Set(), moved: new Set() };
  const record = (
    type: Change["type"],
    old: Shape | undefined,
    now: Shape | undefined,
    rest: Partial<Change>,
    isListed = true,
  ) => {
    const shape = (now ?? old) as Shape;
    summary[`${type}Count`]++;
    if (type !== "changed" || rest.attributeChanges) {
      // Entries share their holder's place, so the last step of the path tells them apart.
      const entry = shape.node.loc ? "" : (rest.newPath ?? rest.oldPath)?.split(".").at(-1);
      edits[type].add(`${shape.start?.offset} ${entry} ${canonical(rest.attributeChanges)}`);
    }
    const lines = { ...(old && { oldLine: old.start?.line }), ...(now && { newLine: now.start?.line }) };
    if (isListed)
      changes.push({ type, nodeType: shape.type, ...(shape.label && { label: shape.label }), ...lines, ...rest });
  };
  const alone = ({ node, type }: Shape) => ({ type, ...attributesOf(node) });

  const compare = (olds: Shape[], news: Shape[], oldPrefix: string, newPrefix: string, depth: number) => {
    const { partners, stayed } = pairChildren(olds, news, ignoreOrder);
    const paired = new Set(partners);
    olds.forEach((old, index) => {
      if (!paired.has(index))
        record("removed", old, undefined, { oldPath: `${oldPrefix}[${index}]`, oldNode: alone(old) });
    });
    news.forEach((shape, index) => {
      const partner = partners[index] ?? -1;
      const old = olds[partner];
      const paths = { oldPath: `${oldPrefix}[${partner}]`, newPath: `${newPrefix}[${index}]` };
      if (!old) {
        record("added", undefined, shape, { newPath: paths.newPath, newNode: alone(shape) });
        return;
      }
      if (!stayed.has(partner)) record("moved", old, shape, paths);
      if (old.identity === shape.identity) {
        summary.unchangedCount += stayed.has(partner) ? shape.size : shape.size - 1;
        return;
      }
      const names = new Set([...Object.keys(old.attributes), ...Object.keys(shape.attributes)]);
      const own = [...names].flatMap((name) => attributeChanges(name, ownValue(old, name), ownValue(shape, name)));
      record(
        "changed",
        old,
        shape,
        { ...paths, ...(own.length > 0 && { attributeChanges: own }) },
        own.length > 0 || depth < LISTED_ANCESTORS,
      );
      compare(old.children, shape.children, `${paths.oldPath}.children`, `${paths.newPath}.children`, depth + 1);
    });
  };
  compare(oldPages, newPages, "pages", "pages", 0);
  const made = Object.entries(edits).filter(([, { size }]) => size > 0);
  const counted = made.map(([type, { size }]) => `${size} ${type}`);
  summary.editCount = made.reduce((sum, [, { size }]) => sum + size, 0);
  return {
    success: true,
    identical: changes.length === 0,
    summary,
    changes,
    description: `${counted.join(", ") || "No differences"}.`,
  };
}

const ownValue = ({ attributes }: Shape, name: string) =>
  Object.hasOwn(attributes, name) ? attributes[name] : undefined;

/** Compares two sources. A failure says which `side` does not parse. */
export function diff(
  oldSource: string,
  newSource: string,
  options?: DiffOptions,
): Diff | (SyntaxFailure & { side: string }) {
  const [before, after] = [parse(oldSource), parse(newSource)];
  const blame = (failure: SyntaxFailure, side: string, also = "") => ({
    ...failure,
    error: `${failure.error} (in ${side}${also})`,
    side,
  });
  if (!before.success) return blame(before, "oldSource", after.success ? "" : "; newSource does not parse either");
  if (!after.success) return blame(after, "newSource");
  return diffDocuments(before.ast, after.ast, options);
}
