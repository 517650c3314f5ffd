import type { JsonObject, PathStep } from "../json.ts";
import { type FuaranNode, kind } from "./kinds.ts";
import { recordOf, type Shape } from "./spec.ts";

/** Return false to stay out of the value. `path` is reused, so copy it to keep it. */
export type Visitor = (shape: Shape, value: unknown, path: readonly PathStep[]) => boolean;

/** Visits a decoded value and all that it holds, in the vocabulary's field order. */
export function walk(shape: Shape, value: unknown, visit: Visitor, path: PathStep[] = []): void {
  if (shape.type === "later") {
    walk(shape.get(), value, visit, path);
    return;
  }
  if (!visit(shape, value, path) || typeof value !== "object" || value === null) return;
  const enter = (step: PathStep, inner: Shape, item: unknown) => {
    path.push(step);
    walk(inner, item, visit, path);
    path.pop();
  };
  if (shape.type === "list") {
    for (const [index, item] of (value as unknown[]).entries()) enter(index, shape.of, item);
  } else if (shape.type === "map") {
    for (const [key, item] of Object.entries(value)) enter(key, shape.of, item);
  } else {
    for (const [name, field] of recordOf(shape, value)?.fields ?? []) {
      const item = (value as JsonObject)[name];
      if (item !== undefined) enter(name, field.shape, item);
    }
  }
}

export function holdsNodes(shape: Shape): boolean {
  if (shape.type === "list" || shape.type === "map") return holdsNodes(shape.of);
  if (shape.type === "record") return [...shape.fields.values()].some((field) => holdsNodes(field.shape));
  if (shape.type === "union") return [...shape.cases.values()].some(holdsNodes);
  return shape.type === "node";
}

const PARENT_KINDS = new Set([...kind.cases].filter(([, fields]) => holdsNodes(fields)).map(([tag]) => tag));

/** The trees passed to a FragmentRef or a Mount have ids of their own. */
export const startsIdScope = ({ kind }: FuaranNode) => kind.$type === "FragmentRef" || kind.$type === "Mount";

/** The list that InsertChild, MoveNode and ReorderChildren work on. Only layout kinds have one. */
export function childList(node: FuaranNode): FuaranNode[] | undefined {
  return PARENT_KINDS.has(node.kind.$type) && "children" in node.kind ? node.kind.children : undefined;
}

/** The nodes that the kind's own fields hold. */
export function kindNodes(parent: FuaranNode): FuaranNode[] {
  const found: FuaranNode[] = [];
  if (!PARENT_KINDS.has(parent.kind.$type)) return found;
  walk(kind, parent.kind, (shape, value) => {
    if (shape.type === "node") found.push(value as FuaranNode);
    return shape.type !== "node" && shape.type !== "binding" && shape.type !== "text";
  });
  return found;
}

export function stateNodes({ state }: FuaranNode): FuaranNode[] {
  return state ? [state.onLoading, state.onEmpty].filter((node) => node !== undefined) : [];
}

/** Every node one level down. */
export function nestedNodes(node: FuaranNode): FuaranNode[] {
  return kindNodes(node).concat(stateNodes(node));
}
