import { childrenOf, labelOf, type Node, type NodeOf, walk } from "@core/screen";

export interface Loss {
  code: string;
  /** A line or a path in the source. Of like losses, the first one's. */
  place: string;
  message: string;
  /** Left out when it is 1. */
  count?: number;
}

const MOST = 200;
/** A reader makes the node's kind and place out of these, and keeps them too. */
const READ_IN_PLACE = new Set(["variant", "slot", "type", "value", "x", "y"]);

/** What a conversion could not keep as it was. Like entries are counted together. */
export class Losses {
  private readonly entries = new Map<string, Loss>();

  add(code: string, at: { place?: string; id?: string } | undefined, message: string): void {
    const isFull = this.entries.size >= MOST && !this.entries.has(message);
    const key = isFull ? `More losses, past the first ${MOST} kinds.` : message;
    const known = this.entries.get(key);
    if (known) known.count = (known.count ?? 1) + 1;
    else this.entries.set(key, { code: isFull ? "more" : code, place: at?.place ?? at?.id ?? "", message: key });
  }

  /**
   * Names what `target` has no room for: other formats' own properties, and the model's `unheld` ones.
   * Each of those is a property, or `kind.property`.
   */
  addUnheld(nodes: Node[], format: string, target: string, unheld: ReadonlySet<string>): void {
    const byKind = new Map<string, Set<string>>();
    walk(nodes, (node) => {
      const names = byKind.get(node.kind) ?? new Set([...unheld].map((each) => each.replace(`${node.kind}.`, "")));
      byKind.set(node.kind, names);
      const { foreign } = node;
      if (foreign?.format === format) return;
      // A node has fewer properties than the list has names, and most have none of them.
      for (const name of Object.keys(node).some((key) => names.has(key)) ? names : [])
        if (Reflect.get(node, name) !== undefined) this.add("property", node, `${target} has no place for "${name}".`);
      if (!foreign || node.kind === "foreign") return;
      for (const name in foreign.props)
        if (!(name in node || READ_IN_PLACE.has(name)))
          this.add("property", node, `${target} has no place for "${name}" of ${foreign.format}.`);
    });
  }

  /** What another format shows for a foreign node. */
  standIn(node: NodeOf<"foreign">): Node[] {
    const shown = [...(node.standIn ?? []), ...childrenOf(node)];
    const { type, format } = node.foreign;
    const label = labelOf(node);
    const name = `${type} of ${format}${typeof label === "string" ? ` ("${label}")` : ""}`;
    this.add(
      "foreign",
      node,
      `${name} has no twin here, so ${shown.length > 0 ? "what it shows stands in" : "it is left out"}.`,
    );
    return shown;
  }

  list(): Loss[] {
    return [...this.entries.values()];
  }
}
