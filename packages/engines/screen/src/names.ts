const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** The first four words, for an id. */
export const slug = (text: string) => (text.slice(0, 200).toLowerCase().match(WORD) ?? []).slice(0, 4).join("-");
export const camel = (text: string) => slug(text).replace(/-(.)/gu, (_, letter: string) => letter.toUpperCase());

/** Hands out names that are not yet taken: `base`, then `base-2`, `base-3`… */
export class Names {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(
    taken: Iterable<string> = [],
    private readonly joint = "-",
  ) {
    this.taken = new Set(taken);
  }

  has(name: string): boolean {
    return this.taken.has(name);
  }

  take(base: string): string {
    let name = base;
    if (this.taken.has(name)) {
      let count = this.counts.get(base) ?? 1;
      while (this.taken.has(name)) name = `${base}${this.joint}${++count}`;
      this.counts.set(base, count);
    }
    this.taken.add(name);
    return name;
  }

  /** An id for a node that its source gave none. */
  of(kind: string, label?: unknown): string {
    const words = typeof label === "string" && slug(label);
    return this.take(words ? `${kind}-${words}` : kind);
  }
}
