import { childrenOf, labelOf, type Node, type NodeOf } from "@core/screen";

export interface Loss {
  code: string;
  /** A line or a path in the source. Of like losses, the first one's. */
  place: string;
  message: string;
  /** With the code `property`: its name, or `name=value` where only that value is lost. */
  property?: string;
  /** Left out when it is 1. */
  count?: number;
}

type Place = { place?: string; id?: string };

const MOST = 200;

/** What a conversion could not keep as it was. Like entries are counted together. */
export class Losses {
  private readonly entries = new Map<string, Loss>();

  add(code: string, at: Place | undefined, message: string, property?: string): void {
    const isFull = this.entries.size >= MOST && !this.entries.has(message);
    const key = isFull ? `More losses, past the first ${MOST} kinds.` : message;
    const known = this.entries.get(key);
    const place = at?.place ?? at?.id ?? "";
    if (known) known.count = (known.count ?? 1) + 1;
    else if (isFull) this.entries.set(key, { code: "more", place, message: key });
    else this.entries.set(key, { code, place, message, ...(property && { property }) });
  }

  addProperty(property: string, at: Place, message: string): void {
    this.add("property", at, message, property);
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
