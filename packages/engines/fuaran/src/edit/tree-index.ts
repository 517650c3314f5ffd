import { closest } from "@core/diagnostics";
import { quote } from "../json.ts";
import type { FuaranNode } from "../vocabulary/kinds.ts";
import { kindNodes, startsIdScope, stateNodes } from "../vocabulary/walk.ts";

export class OpFailure extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

/** The nodes one level down that ops can address. */
export const addressable = (node: FuaranNode) => (startsIdScope(node) ? [] : kindNodes(node)).concat(stateNodes(node));

export function subtree(root: FuaranNode): FuaranNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of addressable(node)) nodes.push(child);
  return nodes;
}

/** Finds nodes by id while a tree is being edited. */
export class TreeIndex {
  private readonly byId = new Map<string, Set<FuaranNode>>();
  readonly parents = new Map<FuaranNode, FuaranNode | undefined>();

  constructor(readonly root: FuaranNode) {
    this.add(root, undefined);
  }

  add(node: FuaranNode, parent: FuaranNode | undefined): void {
    this.byId.set(node.id, (this.byId.get(node.id) ?? new Set()).add(node));
    this.parents.set(node, parent);
    for (const child of addressable(node)) this.add(child, node);
  }

  drop(root: FuaranNode): void {
    for (const node of subtree(root)) this.byId.get(node.id)?.delete(node);
  }

  find(id: string, code = "NodeNotFound"): FuaranNode {
    const [node, twin] = this.byId.get(id) ?? [];
    if (twin)
      throw new OpFailure(
        "DuplicateNodeId",
        `More than one node has the id ${quote(id)}.`,
        "Make the tree's ids unique first.",
      );
    if (node) return node;
    const near = closest(
      id,
      [...this.byId].filter(([, nodes]) => nodes.size > 0).map(([known]) => known),
    );
    throw new OpFailure(
      code,
      `No node has the id ${quote(id)}.`,
      near ? `Did you mean ${quote(near)}?` : "Use an id that is in the tree when this op runs.",
    );
  }

  /** Refuses new nodes whose ids are taken by anything but the nodes that they replace. */
  replace(parent: FuaranNode, leaving: FuaranNode[], arriving: FuaranNode[]): void {
    const freed = new Set(leaving.flatMap(subtree));
    const seen = new Set<string>();
    for (const { id } of arriving.flatMap(subtree)) {
      if (seen.has(id) || [...(this.byId.get(id) ?? [])].some((holder) => !freed.has(holder))) {
        throw new OpFailure(
          "DuplicateNodeId",
          `The id ${quote(id)} is already in use.`,
          "Give the new node another id, or use MoveNode.",
        );
      }
      seen.add(id);
    }
    for (const node of leaving) this.drop(node);
    for (const node of arriving) this.add(node, parent);
  }
}
