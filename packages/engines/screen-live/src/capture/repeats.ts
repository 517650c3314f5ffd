import { allNodes, type Box, type Json, Names, type Node, wordsOf } from "@core/screen";
import { groupBy } from "../compare/items.ts";
import { recordsAmong } from "../compare/records.ts";
import { hasDate } from "../compare/words.ts";

/** By kind, the property that a design can bind, and what a record calls it. */
export const BOUND: Partial<Record<Node["kind"], [property: string, name: string]>> = {
  heading: ["text", "title"],
  text: ["text", "text"],
  link: ["label", "link"],
  button: ["label", "label"],
  badge: ["label", "status"],
  card: ["label", "title"],
  avatar: ["label", "name"],
  image: ["src", "picture"],
  stat: ["value", "value"],
  progress: ["value", "progress"],
};
/** What may differ between records and cannot be bound. A repeat does without it. */
const UNSHARED = ["actions", "aria", "alt", "src", "links", "tone"];

/** A record's parts, less its plain boxes. Only some records may have a badge. */
const partsOf = (record: Node) => allNodes([record]).filter(({ kind }) => !/^(stack|row|badge)$/.test(kind));
const badgesOf = (record: Node) => allNodes([record]).filter(({ kind }) => kind === "badge");
const outlineOf = (record: Node) =>
  partsOf(record)
    .map(({ kind }) => kind)
    .join();
const isDated = (node: Node) =>
  allNodes([node])
    .flatMap(wordsOf)
    .some((words) => hasDate(String(words)));

/** The runs of siblings that are records: of one shape, each with a person or a date. */
export function recordsIn(siblings: Node[]): Node[][] {
  const alike = recordsAmong(siblings);
  return [...groupBy(siblings, (node) => alike.get(node))].flatMap(([{ areSurelyData }, nodes]) =>
    areSurelyData || (nodes.length > 2 && nodes.every(isDated)) ? [nodes] : [],
  );
}

/** Makes one record the pattern of all, and gives their data. Undefined if one pattern cannot hold them. */
function asPattern(pattern: Node, records: Node[]): Json[] | undefined {
  const parts = [partsOf, badgesOf].flatMap((listOf) => {
    const lists = records.map(listOf);
    return listOf(pattern).map((node, at) => ({
      node,
      twins: lists.map((list) => list[at] ?? ({ kind: "badge" } as Node)),
    }));
  });
  const varies = (twins: Node[], read: (node: Node) => unknown) =>
    new Set(twins.map((each) => JSON.stringify(read(each)))).size > 1;
  const unbound = (node: Node) =>
    node.kind === "stat" ? [node.label, node.change, node.hint] : BOUND[node.kind] ? [] : wordsOf(node);
  if (varies(records, outlineOf) || parts.some(({ twins }) => varies(twins, unbound))) return undefined;
  const names = new Names([], "");
  const data: Json[] = records.map(() => ({}));
  for (const { node, twins } of parts) {
    const [property = "", name] = BOUND[node.kind] ?? [];
    const values = twins.map((each) => Reflect.get(each, property));
    const isData = !!name && (new Set(values).size > 1 || node.kind === "badge" || /\p{N}/u.test(String(values[0])));
    for (const other of UNSHARED)
      if (varies(twins, (each) => Reflect.get(each, other)) || (isData && other === "links"))
        Reflect.deleteProperty(node, other);
    if (!isData) continue;
    const path = names.take(name);
    for (const [at, record] of data.entries()) record[path] = values[at] ?? "";
    Reflect.set(node, property, { path });
    if (node.kind === "badge" && values.includes(undefined)) node.when = { path };
  }
  return data;
}

/** Puts one repeat in the place of a box's records, if they follow each other. `keep` stores their data, and gives its path. */
export function repeat(box: Pick<Box, "children"> | Box, records: Node[], keep: (data: Json[]) => string): boolean {
  const [from, to] = [records[0], records.at(-1)].map((each) => box.children.indexOf(each as Node)) as [number, number];
  const isRun = box.children.slice(from, to).filter(({ kind }) => kind !== "divider").length === records.length - 1;
  const kind = "kind" in box ? box.kind : "stack";
  const isAcross = /^(row|grid|header|footer)$/.test(kind);
  const isWhole = to - from + 1 === box.children.length;
  const pattern = records.reduce((a, b) => (badgesOf(b).length > badgesOf(a).length ? b : a));
  const data = isRun && (isWhole || !isAcross) && !/^(header|footer)$/.test(kind) && asPattern(pattern, records);
  if (!data) return false;
  const path = keep(data);
  for (const node of allNodes([pattern])) if (/^(stack|row)$/.test(node.kind)) delete node.actions;
  if (isAcross) {
    const columns = Reflect.get(box, "columns");
    const cell = columns ? { ...pattern, span: { md: Math.round(12 / columns) } } : pattern;
    Reflect.deleteProperty(box, "columns");
    Object.assign(box, { kind: "row", gap: 16, wrap: true, repeat: { path }, children: [cell] });
  } else
    box.children.splice(from, to - from + 1, {
      id: `${pattern.id}-list`,
      kind: "stack",
      repeat: { path },
      children: [pattern],
    });
  return true;
}
