import { style } from "./appearance.ts";
import { boundJson } from "./bindings.ts";
import { kind, node, nodeState } from "./kinds.ts";
import { type Cases, json, later, list, string, type UnionShape, union } from "./spec.ts";

const edits = {
  EditNode: { target: string, newKind: kind },
  UpdateProp: { target: string, path: string, value: json },
  ReplaceBinding: { target: string, slot: string, binding: boundJson },
  UpdateStyle: { target: string, style },
  UpdateState: { target: string, state: nodeState },
  InsertChild: { parentId: string, child: node },
  RemoveNode: { target: string },
  MoveNode: { target: string, newParentId: string },
  ReorderChildren: { parentId: string, newOrder: list(string) },
  ReplaceRoot: { node },
};

export type TreeOp = Cases<typeof edits> | { $type: "Batch"; ops: TreeOp[] };
export const op: UnionShape = union("TreeOp", { ...edits, Batch: { ops: list(later<TreeOp>(() => op)) } });
