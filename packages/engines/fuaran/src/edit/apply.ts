import { quote } from "../json.ts";
import { FAMILIES, type FuaranNode, kind as nodeKind } from "../vocabulary/kinds.ts";
import type { TreeOp } from "../vocabulary/ops.ts";
import { childList } from "../vocabulary/walk.ts";
import { withBinding, withProp } from "./set-field.ts";
import { addressable, OpFailure, subtree, TreeIndex } from "./tree-index.ts";

export interface ApplyError {
  code: string;
  message: string;
  fix: string;
  /** The op's position in the list. */
  opIndex: number;
  /** For BatchAborted: the position in the batch, and the code of what went wrong there. */
  batchIndex?: number;
  cause?: string;
}
export type ApplyResult = { ok: true; value: FuaranNode } | { ok: false; error: ApplyError; errors: ApplyError[] };

const MOST_ERRORS = 100;

function childrenOf(parent: FuaranNode): FuaranNode[] {
  const children = childList(parent);
  if (children) return children;
  throw new OpFailure(
    "ChildlessKind",
    `${quote(parent.id)} is a ${parent.kind.$type}, which has no list of children.`,
    `Use a parent of one of these kinds: ${FAMILIES.Layout.join(", ")}.`,
  );
}

function detach(node: FuaranNode, index: TreeIndex): void {
  const parent = index.parents.get(node);
  const siblings = parent && childList(parent);
  const position = siblings?.indexOf(node) ?? -1;
  if (!parent) throw new OpFailure("KindMismatch", "The root cannot be removed or moved.", "Use ReplaceRoot.");
  if (position < 0)
    throw new OpFailure(
      "KindMismatch",
      `${quote(node.id)} fills a slot of ${quote(parent.id)}, and is not in a list of children.`,
      "Change the parent with EditNode or UpdateState.",
    );
  siblings?.splice(position, 1);
}

function rebuild(node: FuaranNode, changes: Partial<FuaranNode>, index: TreeIndex): void {
  index.replace(node, addressable(node), addressable({ ...node, ...changes }));
  Object.assign(node, changes);
}

function applyOne(op: Exclude<TreeOp, { $type: "Batch" | "ReplaceRoot" }>, index: TreeIndex): void {
  const node = "target" in op ? index.find(op.target) : index.find(op.parentId, "ParentNotFound");
  if ((op.$type === "UpdateProp" || op.$type === "ReplaceBinding") && !nodeKind.cases.has(node.kind.$type)) {
    throw new OpFailure(
      "KindMismatch",
      `${quote(node.id)} is of a kind from a newer profile, whose fields are unknown.`,
      "Use EditNode.",
    );
  }
  switch (op.$type) {
    case "EditNode":
      rebuild(node, { kind: op.newKind }, index);
      break;
    case "UpdateProp":
      node.kind = withProp(node.kind, op.path, op.value);
      break;
    case "ReplaceBinding":
      node.kind = withBinding(node.kind, op.slot, op.binding);
      break;
    case "UpdateStyle":
      node.style = op.style;
      if (Object.keys(op.style).length === 0) delete node.style;
      break;
    case "UpdateState":
      rebuild(node, { state: op.state }, index);
      if (Object.keys(op.state).length === 0) delete node.state;
      break;
    case "InsertChild": {
      const children = childrenOf(node);
      index.replace(node, [], [op.child]);
      children.push(op.child);
      break;
    }
    case "RemoveNode":
      detach(node, index);
      index.drop(node);
      break;
    case "MoveNode": {
      const parent = index.find(op.newParentId, "ParentNotFound");
      for (let above: FuaranNode | undefined = parent; above; above = index.parents.get(above)) {
        if (above === node)
          throw new OpFailure(
            "KindMismatch",
            `${quote(node.id)} cannot move under itself.`,
            "Choose a parent outside it.",
          );
      }
      const children = childrenOf(parent);
      detach(node, index);
      children.push(node);
      index.parents.set(node, parent);
      break;
    }
    case "ReorderChildren":
      reorder(childrenOf(node), op.newOrder);
  }
}

function reorder(children: FuaranNode[], order: string[]): void {
  const positions = new Map(order.map((id, position) => [id, position]));
  const ids = new Set(children.map(({ id }) => id));
  if (order.length !== children.length || ids.size !== children.length || [...ids].some((id) => !positions.has(id))) {
    throw new OpFailure(
      "OrderingMismatch",
      "newOrder must name each current child once.",
      `The children are: ${[...ids].slice(0, 50).join(", ")}.`,
    );
  }
  children.sort((a, b) => (positions.get(a.id) ?? 0) - (positions.get(b.id) ?? 0));
}

/** The ids whose presence or children would have changed had the op worked. */
function idsShapedBy(op: TreeOp): string[] {
  const within = (node: FuaranNode) => subtree(node).map(({ id }) => id);
  if (op.$type === "InsertChild") return within(op.child);
  if (op.$type === "EditNode") return within({ id: op.target, kind: op.newKind });
  return op.$type === "RemoveNode" || op.$type === "MoveNode" ? [op.target] : [];
}

/** Applies all of the ops or none. Neither argument is changed. */
export function applyOps(tree: FuaranNode, ops: readonly TreeOp[]): ApplyResult {
  let index = new TreeIndex(structuredClone(tree));
  const errors: ApplyError[] = [];
  // Later ops still run, to find their own faults; one that only trips over an earlier failure is not reported.
  const doubtful = new Set<string>();
  const run = (op: TreeOp, opIndex: number, batchIndex?: number): void => {
    if (errors.length === MOST_ERRORS) return;
    try {
      if (op.$type === "Batch")
        for (const [position, inner] of op.ops.entries()) run(inner, opIndex, batchIndex ?? position);
      else if (op.$type === "ReplaceRoot") index = new TreeIndex(op.node);
      else applyOne(op, index);
    } catch (error) {
      if (!(error instanceof OpFailure)) throw error;
      const { code, message, fix } = error;
      const named = Object.entries(op).flatMap(([key, value]) =>
        /^(target|parentId|newParentId|newOrder)$/.test(key) ? value : [],
      );
      const follows = named.some((id) => doubtful.has(id)) || (code === "OrderingMismatch" && doubtful.size > 0);
      if (!follows)
        errors.push({
          code,
          message,
          fix,
          opIndex,
          ...(batchIndex !== undefined && { code: "BatchAborted", batchIndex, cause: code }),
        });
      for (const id of idsShapedBy(op)) doubtful.add(id);
    }
  };
  for (const [opIndex, op] of ops.entries()) run(structuredClone(op), opIndex);
  const [error] = errors;
  return error ? { ok: false, error, errors } : { ok: true, value: index.root };
}
