import { childrenOf, labelOf, type Node, type NodeOf } from "@core/screen";

export interface Loss {
  code: string;
  /** A line or a path in the source. Of like losses, the first one's. */
  place: string;
  message: string;
  /** Left out when it is 1. */
  count?: number;
}

const MOST = 200;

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
