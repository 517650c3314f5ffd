import type { Item } from "@core/screen/sketch";
import type { Mood } from "./item.ts";
import type { Phrase } from "./phrase.ts";

export interface Context {
  root: Item[];
  leftOut: string[];
  assumed: string[];
  /** The request says that it is a form, or is nothing but a list of labels. */
  isForm: boolean;
}

/** A place in a sentence, from which each kind of phrase reads on. */
export interface Cursor {
  at: number;
  mood: Mood;
  readonly phrases: Phrase[];
  readonly context: Context;
  peek(ahead?: number): Phrase | undefined;
  readContents(item: Item): void;
  readGroups(item: Item, groups: string[]): void;
  /** Takes the rest of a list whose first member was the last phrase read. */
  restOfList(): Phrase[];
}
