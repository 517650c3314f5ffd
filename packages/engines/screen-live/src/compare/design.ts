import {
  allNodes,
  contentOf,
  type Form,
  formsByButton,
  formsOf,
  isBound,
  isField,
  type Node,
  nodesOfPage,
  type Page,
  type Screen,
} from "@core/screen";
import { designedItems, type Reading, sampleNames } from "./flatten.ts";
import type { Item } from "./items.ts";

export interface DesignedPage {
  id: string;
  title: string;
  width: number;
  source: Page;
  /** With its layout. */
  content: Node[];
  nodes: Map<string, Node>;
  /** By the id of each button that sends one. */
  forms: Map<string, Form>;
  reading: Reading;
  items: Item[];
  /** The wordings by which it is known. */
  keys: string[];
}

export class Design {
  readonly pages: DesignedPage[];
  readonly isExact: boolean;
  /** For each wording, how many pages have it. */
  private readonly spread = new Map<string, number>();

  constructor(screen: Screen) {
    const contents = screen.pages.map((page) => contentOf(screen, page));
    const names = sampleNames(contents.flat());
    // In A2UI every field has a path, which says nothing of the words around it.
    this.isExact = allNodes(contents.flat()).some((node) => !isField(node) && isBound({ ...node, when: undefined }));
    this.pages = screen.pages.map((source, at): DesignedPage => {
      const content = contents[at] ?? [];
      const reading = { isExact: this.isExact, names, data: source.data };
      const items = designedItems(content, reading);
      return {
        id: source.id,
        title: source.title ?? source.id,
        width: source.width ?? 1280,
        source,
        content,
        nodes: new Map(allNodes([...nodesOfPage(source), ...content]).map((node) => [node.id, node])),
        forms: formsByButton(formsOf(content)),
        reading,
        items,
        keys: [...new Set(items.flatMap(({ key, needs }) => (needs === "words" && key) || []))],
      };
    });
    for (const key of this.pages.flatMap(({ keys }) => keys)) this.spread.set(key, (this.spread.get(key) ?? 0) + 1);
  }

  /** The page that `shown` is. One that is only begun still counts, once the address has changed. */
  pageAmong(shown: Item[], hoped: DesignedPage, hasMoved: boolean): DesignedPage | undefined {
    const found = new Set(shown.flatMap(({ key, aliases }) => [key, ...aliases]));
    const scoreOf = (page: DesignedPage) => this.likeness(page, found);
    if (scoreOf(hoped) >= 0.75) return hoped;
    const best = this.pages.reduce((a, b) => (scoreOf(b) > scoreOf(a) && b.keys.length > 0 ? b : a), hoped);
    return scoreOf(best) >= (hasMoved ? 0.15 : 0.4) ? best : undefined;
  }

  /** From 0 to 1, how much of a page is among what was found. What every page has counts least. */
  private likeness({ keys }: DesignedPage, found: Set<string>): number {
    const weigh = (some: string[]) => some.reduce((sum, key) => sum + (this.spread.get(key) ?? 1) ** -2, 0);
    return keys.length === 0 ? 1 : weigh(keys.filter((key) => found.has(key))) / weigh(keys);
  }
}
