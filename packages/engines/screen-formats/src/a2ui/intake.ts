// What the readers of the two dialects share.
import { isDeepStrictEqual } from "node:util";
import type { Component } from "@core/a2ui/dialects";
import { UserError } from "@core/diagnostics";
import {
  allNodes,
  defined,
  type Foreign,
  formsOf,
  isBinding,
  isCall,
  isField,
  type Json,
  LIMITS,
  type Node,
  type Page,
  type Words,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { defaultPayload } from "./sheet.ts";
import type { Surface } from "./surface.ts";

/** A component's properties, each of which is taken once. What nobody takes is the node's foreign part. */
export class Properties {
  readonly left: Json;
  readonly parts: Record<string, Json> = {};

  constructor(readonly component: Component) {
    const { id: _id, component: _type, ...left } = component;
    this.left = left;
  }

  /** Leaves the property alone where `read` makes nothing of it. */
  take<Value>(name: string, read: (value: unknown) => Value | undefined): Value | undefined {
    const value = this.left[name] === undefined ? undefined : read(this.left[name]);
    if (value !== undefined) delete this.left[name];
    return value;
  }

  raw = (name: string) => this.take(name, (value) => value);
  words = (name: string) => this.take(name, wordsIn);
  flag = (name: string) => this.take(name, (value) => value === true || undefined);
  number = (name: string) => this.take(name, (value) => (typeof value === "number" ? value : undefined));
  value = <Literal>(name: string, type: string) =>
    this.take(name, (value) =>
      typeof value === type || isBinding(value) || isCall(value) ? (value as Literal) : undefined,
    );

  foreign(format: string, more?: Partial<Foreign>): Foreign {
    const foreign: Foreign = { format };
    for (const _ in this.left) foreign.props = this.left;
    for (const _ in this.parts) foreign.parts = this.parts;
    return more ? defined({ ...foreign, ...more }) : foreign;
  }
}

export const wordsIn = (value: unknown): Words | undefined =>
  typeof value === "string" || isBinding(value) || isCall(value)
    ? value
    : typeof value === "number"
      ? String(value)
      : undefined;

/** What is kept of a node that becomes a part of another: enough to write its component again. */
export const asPart = ({ id, foreign }: Node, more?: Json): Json =>
  defined({ id: foreign?.id ?? id, component: foreign?.type, ...foreign?.props, ...more });

/** Nothing about it would be lost if it became a part. */
export const isPlain = (node?: Node): node is Node =>
  !!node && !node.actions && !node.aria && !node.foreign?.parts && !("repeat" in node && node.repeat);

export function countNode(count: number): void {
  if (count > LIMITS.nodes)
    throw new UserError(
      "TOO_LARGE",
      `With each shared component written out, the surface has more than ${LIMITS.nodes} components.`,
    );
}

/** An event that carries a field is a submit. One that carries just its form needs no payload of its own. */
function markSubmits(nodes: Node[]): void {
  const all = allNodes(nodes);
  const paths = new Set(all.map((node) => isField(node) && isBinding(node.value) && node.value.path));
  if (paths.size === 1 && paths.has(false)) return;
  for (const { actions = [] } of all)
    for (const [at, action] of actions.entries())
      if (
        action.do === "event" &&
        action.name !== "remove" &&
        Object.values(action.payload ?? {}).some((value) => isBinding(value) && paths.has(value.path))
      )
        actions[at] = { do: "submit", event: action.name, payload: action.payload };
  for (const { fields, buttons, confirms } of formsOf(nodes)) {
    const usual = defaultPayload(fields.flatMap(({ value }) => (isBinding(value) ? value.path : [])));
    for (const action of [...buttons, ...confirms].flatMap(({ actions }) => actions ?? []))
      if (action.do === "submit" && isDeepStrictEqual(action.payload, usual)) delete action.payload;
  }
}

export function pageOf(
  surface: Surface,
  format: string,
  children: Node[],
  seen: { has(id: string): boolean },
  losses: Losses,
  more?: Json,
): Page {
  markSubmits(children);
  for (const id of surface.components.keys())
    if (!seen.has(id))
      losses.add("unused", { place: surface.places.get(id) }, "A component that the root does not reach is left out.");
  const { id, data, creation, others } = surface;
  const props = defined({ creation, others: others.length > 0 ? others : undefined, ...more });
  return defined({ id, children, data: Object.keys(data).length > 0 ? data : undefined, foreign: { format, props } });
}
