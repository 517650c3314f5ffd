import type { Item } from "../items.ts";

/**
 * `same`: the same words, in their place. `joined`: they are split or run together otherwise. `moved`: the same words,
 * out of order. `other`: other words stand there. `swapped`: another kind of control does.
 */
export type How = "same" | "joined" | "moved" | "other" | "swapped";

/** A pairing in the making, which a pass may add to. */
export interface Pairs {
  designed: Item[];
  shown: Item[];
  pairs: Map<Item, { shown: Item; how: How }>;
  taken: Set<Item>;
  excused: Set<Item>;
  unseen: Set<Item>;
  at(item: Item): number;
  twinOf(item: Item): Item | undefined;
  isFound(item: Item): boolean;
  take(pairs: [Item, Item][], how: How): void;
  rowsOf(table: Item["node"]): Item[];
  inGaps(isWide: boolean, visit: (lost: Item[], free: Item[]) => void): void;
}
