import type { Component, Json } from "../dialects.ts";
import type { Profile } from "../schema/profile.ts";
import type { Reference } from "../schema/references.ts";

export interface Node {
  component: Component;
  /** Its JSON Pointer in the document. */
  path: string;
  references: Reference[];
  /** Its type or a property is unknown, so any text in it may be meant as a reference. */
  uncertain: boolean;
  /** The paths to which it gives a first value itself, as v0.8 allows. */
  seeded: string[];
}

/** What the messages so far have made of one surface. */
export class Surface {
  readonly nodes = new Map<string, Node>();
  /** Every id that the root has led to at any time. */
  readonly everReached = new Set<string>();
  readonly everReferenced = new Set<string>();
  readonly wiring: { message: Json; path: string }[] = [];
  /** Children of components that were refused. They are not orphans in their own right. */
  readonly excused: string[] = [];
  readonly reportedCycles = new Set<Reference>();
  /** Steps that searches for a passing cycle may still take. It grows with the input, which keeps them linear. */
  searchBudget = 10_000;
  /** The data model, once a message has given one. */
  data: Json | undefined;
  /** A message of data was refused, so a path that seems missing may have been in it. */
  hasUnreadData = false;
  deleted = false;
  /** The document holds all of the surface, rather than an update to one made earlier. */
  complete = false;
  /** A message of this surface could not be read, so what is missing may have been in it. */
  damaged = false;
  created = false;

  constructor(
    readonly id: string,
    readonly profile: Profile,
    public root = "root",
  ) {}

  setRoot(id: string): void {
    this.root = id;
    if (!this.everReached.has(id)) for (const each of this.reach([id])) this.everReached.add(each);
  }

  /** Adds or replaces components. Gives the ids that may have closed a cycle. */
  update(nodes: Node[]): string[] {
    for (const node of nodes) {
      this.nodes.set(node.component.id, node);
      for (const { id } of node.references) this.everReferenced.add(id);
      this.searchBudget += 20 * (1 + node.references.length);
    }
    this.everReached.add(this.root);
    const open = nodes.filter(({ component }) => this.everReached.has(component.id));
    for (const { references } of open) {
      for (const { id } of references) {
        const child = this.everReached.has(id) ? undefined : this.nodes.get(id);
        this.everReached.add(id);
        if (child) open.push(child);
      }
    }
    return nodes.map(({ component }) => component.id).filter((id) => this.everReferenced.has(id));
  }

  /** The given ids and all that they lead to. */
  reach(ids: Iterable<string>): Set<string> {
    const reached = new Set(ids);
    for (const each of reached) for (const { id } of this.nodes.get(each)?.references ?? []) reached.add(id);
    return reached;
  }

  /** Where an issue is. */
  place({ path, component }: Node, at = "") {
    return { path: path + at, surfaceId: this.id, componentId: component.id };
  }
}
