import { UserError } from "@core/diagnostics";
import { isBox, kindHas, type Node, type Page } from "./model.ts";
import { Names } from "./names.ts";
import { allNodes, childrenOf, nodesOfPage, walk } from "./tree.ts";

/** A place among the children of a node, or with no `parent` of the page. */
export interface Spot {
  parent?: string;
  index: number;
}

export type Edit =
  | { op: "add"; node: Node; at: Spot }
  | { op: "remove"; id: string }
  /** `to.index` counts with the node still in its old place. */
  | { op: "move"; id: string; to: Spot }
  | { op: "replace"; id: string; node: Node }
  /** A property set to undefined is taken away. */
  | { op: "update"; id: string; set: object };

/** Edits one page in place, by id. An edit that is refused has changed nothing. */
export class PageEditor {
  /** Gives ids that no node of the page has or had. */
  readonly names: Names;
  private readonly nodes = new Map<string, Node>();
  private readonly parents = new Map<string, Node | undefined>();

  constructor(readonly page: Page) {
    this.enter(page.children);
    this.names = new Names(allNodes(nodesOfPage(page)).map(({ id }) => id));
  }

  has(id: string): boolean {
    return this.nodes.has(id);
  }

  get(id: string): Node {
    const node = this.nodes.get(id);
    if (!node) throw refusal(`nothing has the id "${id}"`);
    return node;
  }

  /** The nodes around one, the innermost first. */
  above(id: string): Node[] {
    const found: Node[] = [];
    for (let node = this.parents.get(id); node; node = this.parents.get(node.id)) found.push(node);
    return found;
  }

  listAt(parent?: string): Node[] {
    if (parent === undefined) return this.page.children;
    const node = this.get(parent);
    if (!isBox(node) && !(node.kind === "foreign" && node.children)) throw refusal(`a ${node.kind} holds nothing`);
    return childrenOf(node);
  }

  spotOf(id: string): Spot {
    const parent = this.parents.get(id)?.id;
    const index = this.listAt(parent).indexOf(this.get(id));
    if (index < 0) throw refusal(`"${id}" is a fixed part of "${parent}"`);
    return { parent, index };
  }

  apply(edit: Edit): void {
    if (edit.op === "add") {
      this.checkIds(edit.node);
      this.insert(edit.node, edit.at);
    } else if (edit.op === "remove") this.take(edit.id);
    else if (edit.op === "update") {
      const node = this.get(edit.id);
      if ("id" in edit.set || "kind" in edit.set || "children" in edit.set)
        throw refusal("an update cannot change an id, a kind or children");
      for (const [key, value] of Object.entries(edit.set))
        value === undefined ? Reflect.deleteProperty(node, key) : Reflect.set(node, key, value);
    } else if (edit.op === "replace") {
      const spot = this.spotOf(edit.id);
      this.checkIds(edit.node, this.get(edit.id));
      this.checkFit(edit.node, spot);
      this.take(edit.id);
      this.insert(edit.node, spot);
    } else {
      const { id, to } = edit;
      const from = this.spotOf(id);
      if (to.parent !== undefined && (to.parent === id || this.above(to.parent).some((node) => node.id === id)))
        throw refusal("it cannot go inside itself");
      this.checkFit(this.get(id), to);
      this.insert(this.take(id), {
        ...to,
        index: to.index - Number(from.parent === to.parent && from.index < to.index),
      });
    }
  }

  private enter(nodes: Node[], holder?: Node): void {
    walk(nodes, (node, parent) => void [this.nodes.set(node.id, node), this.parents.set(node.id, parent)], holder);
  }

  private checkIds(node: Node, leaving?: Node): void {
    const freed = new Set(allNodes(leaving ? [leaving] : []).map(({ id }) => id));
    const twin = allNodes([node]).find(({ id }) => this.nodes.has(id) && !freed.has(id));
    if (twin) throw refusal(`the id "${twin.id}" is taken`);
  }

  private checkFit(node: Node, { parent }: Spot): void {
    this.listAt(parent);
    const kind = parent === undefined ? "page" : this.get(parent).kind;
    if ((node.kind === "pane") !== kindHas(kind, "panes"))
      throw refusal(node.kind === "pane" ? "a tab can only stand among other tabs" : `name one part of the ${kind}`);
  }

  private insert(node: Node, spot: Spot): void {
    this.checkFit(node, spot);
    this.listAt(spot.parent).splice(spot.index, 0, node);
    this.enter([node], spot.parent === undefined ? undefined : this.get(spot.parent));
  }

  private take(id: string): Node {
    const [node, { parent, index }] = [this.get(id), this.spotOf(id)];
    this.listAt(parent).splice(index, 1);
    walk([node], (each) => void [this.nodes.delete(each.id), this.parents.delete(each.id)]);
    return node;
  }
}

/** Its message goes on from "Not changed, as…". */
export const refusal = (reason: string) => new UserError("EDIT_REFUSED", reason);

/** A copy of the page with the edits made, in order. */
export function applyEdits(page: Page, edits: Edit[]): Page {
  const editor = new PageEditor(structuredClone(page));
  for (const edit of edits) editor.apply(edit);
  return editor.page;
}
