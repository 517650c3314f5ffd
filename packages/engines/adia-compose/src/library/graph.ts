import { tagOf, typeOfTag } from "@core/a2ui/registry";
import { components } from "@core/adia-ui/catalog";
import type { Composition } from "./fields.ts";
import { chunks, compositions } from "./shelf.ts";

const typesOf = (names: string[]) => [...new Set(names.flatMap((name) => typeOfTag(tagOf(name) ?? "") ?? []))];
const typesIn = ({ template }: Composition) => typesOf(template.map(({ component }) => component));

export interface Edge {
  from: string;
  to: string;
  type: "uses" | "nests";
}

let allEdges: Edge[] | undefined;

/** The library never changes, so its graph is worked out once. */
export function graphEdges(): readonly Edge[] {
  allEdges ??= findEdges();
  return allEdges;
}

let users: Map<string, string[]> | undefined;

/** The names of the compositions that hold a component of this type. */
export function compositionsUsing(type: string): string[] {
  if (!users) {
    users = new Map();
    for (const each of compositions)
      for (const used of typesIn(each)) (users.get(used) ?? users.set(used, []).get(used))?.push(each.name);
  }
  return [...(users.get(type) ?? [])];
}

/** Ids carry their kind, since a chunk and a composition may share a name. */
function findEdges(): Edge[] {
  const uses = (from: string, types: string[]) => types.map((to): Edge => ({ from, to, type: "uses" }));
  return [
    ...compositions.flatMap((each) => uses(`composition:${each.name}`, typesIn(each))),
    ...chunks.flatMap(({ name, html, nested }) => [
      ...uses(`chunk:${name}`, typesOf(html.match(/(?<=<)[a-z][a-z-]*/g) ?? [])),
      ...nested.map((inner): Edge => ({ from: `chunk:${name}`, to: `chunk:${inner}`, type: "nests" })),
    ]),
  ];
}

export function nodesOf(edges: Edge[]) {
  const ids = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return [...ids].map((id) => ({ id, kind: /^\w+(?=:)/.exec(id)?.[0] ?? "component" }));
}

function tally(keys: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

export function libraryStats() {
  const nodes = compositions.reduce((sum, { template }) => sum + template.length, 0);
  return {
    compositions: compositions.length,
    chunks: chunks.length,
    components: components.length,
    byDomain: tally([...compositions, ...chunks].map(({ domain }) => domain)),
    byKind: { ...tally(chunks.map(({ kind }) => kind)), composition: compositions.length },
    avgNodes: Math.round((nodes / compositions.length) * 10) / 10,
  };
}
