import { decodeOps } from "../codec/decode.ts";
import { encode } from "../codec/encode.ts";
import { type Json, type JsonObject, sameJson } from "../json.ts";
import { action, type Binding } from "../vocabulary/bindings.ts";
import { type FuaranNode, type Kind, kind as nodeKind } from "../vocabulary/kinds.ts";
import type { TreeOp } from "../vocabulary/ops.ts";
import { pascal } from "../vocabulary/spec.ts";
import { childList, kindNodes, startsIdScope } from "../vocabulary/walk.ts";
import { applyOps } from "./apply.ts";
import { fieldsOf, isSettable } from "./set-field.ts";

/** No op changes a node's id or its accessibility, so such a node is replaced. */
const canBecome = (from: FuaranNode, to: FuaranNode) =>
  from.id === to.id && sameJson(from.accessibility, to.accessibility);

class Script {
  readonly removed = new Map<string, FuaranNode>();
  readonly changes: TreeOp[] = [];
  readonly orderings: TreeOp[] = [];

  node(from: FuaranNode, to: FuaranNode): void {
    const target = to.id;
    if (!sameJson(from.style, to.style)) this.changes.push({ $type: "UpdateStyle", target, style: to.style ?? {} });
    if (!sameJson(from.state, to.state)) this.changes.push({ $type: "UpdateState", target, state: to.state ?? {} });
    const [before, after] = [childList(from), childList(to)];
    const slots = before || startsIdScope(from) ? [[], []] : [kindNodes(from), kindNodes(to)];
    const [oldSlots = [], newSlots = []] = slots;
    const sameSlots =
      oldSlots.length === newSlots.length && oldSlots.every((slot, at) => canBecome(slot, newSlots[at] as FuaranNode));
    const edits = sameSlots && fieldEdits(target, from.kind, to.kind, new Set(slots.flat()));
    if (!edits) {
      if (!sameJson(from.kind, to.kind)) this.changes.push({ $type: "EditNode", target, newKind: to.kind });
      return;
    }
    this.changes.push(...edits);
    if (before && after) this.children(target, before, after);
    for (const [at, slot] of oldSlots.entries()) this.node(slot, newSlots[at] as FuaranNode);
  }

  private children(parentId: string, before: FuaranNode[], after: FuaranNode[]): void {
    const wanted = new Map(after.map((child) => [child.id, child]));
    const order = new Set<string>();
    for (const child of before) {
      const target = wanted.get(child.id);
      if (target && canBecome(child, target)) {
        order.add(child.id);
        this.node(child, target);
      } else this.removed.set(child.id, child);
    }
    for (const child of after.filter(({ id }) => !order.has(id))) {
      this.changes.push({ $type: "InsertChild", parentId, child });
      order.add(child.id);
    }
    const newOrder = [...wanted.keys()];
    if (!sameJson([...order], newOrder)) this.orderings.push({ $type: "ReorderChildren", parentId, newOrder });
  }

  /** Removals come first, to free their ids. A node that leaves one parent and joins another unchanged is moved. */
  ops(): TreeOp[] {
    const changes = this.changes.map((op): TreeOp => {
      if (op.$type !== "InsertChild" || !sameJson(this.removed.get(op.child.id), op.child)) return op;
      this.removed.delete(op.child.id);
      return { $type: "MoveNode", target: op.child.id, newParentId: op.parentId };
    });
    return [
      ...[...this.removed.keys()].map((target): TreeOp => ({ $type: "RemoveNode", target })),
      ...changes,
      ...this.orderings,
    ];
  }
}

/** One op for each changed field, or undefined where only EditNode can make the change. */
function fieldEdits(target: string, from: Kind, to: Kind, slotNodes: Set<unknown>): TreeOp[] | undefined {
  if (from.$type !== to.$type || !nodeKind.cases.has(to.$type)) return undefined;
  const outline = (value: unknown) => JSON.stringify(value, (_key, inner) => (slotNodes.has(inner) ? 0 : inner));
  const edits: TreeOp[] = [];
  for (const [name, { shape, fallback }] of fieldsOf(to)) {
    const [before, after] = [(from as JsonObject)[name], (to as JsonObject)[name]];
    if (name === "children") continue;
    // Not every host lets UpdateProp set an action.
    if (!isSettable(shape) || shape === action) {
      if (outline(before) !== outline(after)) return undefined;
    } else if (!sameJson(before, after)) {
      const value = after ?? fallback;
      if (value === undefined) return undefined;
      const path = pascal(name);
      edits.push(
        shape.type === "binding"
          ? { $type: "ReplaceBinding", target, slot: path, binding: value as Binding }
          : { $type: "UpdateProp", target, path, value: value as Json },
      );
    }
  }
  return edits;
}

/** Ops that turn one tree into the other. */
export function diff(before: FuaranNode, after: FuaranNode): TreeOp[] {
  if (sameJson(before, after)) return [];
  if (canBecome(before, after)) {
    const script = new Script();
    script.node(before, after);
    // Repeated ids, or ids that trade places between slots, defeat small ops; trying them is the sure test.
    const ops = decodeOps(encode(script.ops()));
    const result = ops.ok ? applyOps(before, ops.value) : undefined;
    if (ops.ok && result?.ok && sameJson(result.value, after)) return ops.value;
  }
  return [{ $type: "ReplaceRoot", node: after }];
}
