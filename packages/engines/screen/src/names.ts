/** Unicode's classes are slow to compile and to match, and most texts have no need of them. */
const ASCII_WORD = /[a-z\d]+/g;
let anyWord: RegExp | undefined;

/** The first four words, for an id. */
export function slug(text: string): string {
  const start = text.slice(0, 200).toLowerCase();
  if (!/[^ -~]/.test(start)) return (start.match(ASCII_WORD) ?? []).slice(0, 4).join("-");
  anyWord ??= /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
  return (start.match(anyWord) ?? []).slice(0, 4).join("-");
}
export const camel = (text: string) => slug(text).replace(/-(.)/gu, (_, letter: string) => letter.toUpperCase());

/** Hands out names that are not yet taken: `base`, then `base-2`, `base-3`… */
export class Names {
  /** Each taken name, with the last number that was put after it. */
  private readonly taken = new Map<string, number>();

  constructor(
    taken: Iterable<string> = [],
    private readonly joint = "-",
  ) {
    for (const name of taken) this.taken.set(name, 1);
  }

  has(name: string): boolean {
    return this.taken.has(name);
  }

  take(base: string): string {
    let name = base;
    let count = this.taken.get(base);
    if (count) {
      do name = `${base}${this.joint}${++count}`;
      while (this.taken.has(name));
      this.taken.set(base, count);
    }
    this.taken.set(name, 1);
    return name;
  }

  /** An id for a node that its source gave none. */
  of(kind: string, label?: unknown): string {
    const words = typeof label === "string" && slug(label);
    return this.take(words ? `${kind}-${words}` : kind);
  }
}
