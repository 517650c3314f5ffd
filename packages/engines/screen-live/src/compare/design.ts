import { allNodes, contentOf, type Node, type Page, type Screen } from "@core/screen";
import { Losses } from "@core/screen-formats";
import { settle } from "@core/screen-formats/settle";
import { designedItems, type Item, sampleNames } from "./items.ts";

export interface DesignedPage {
  id: string;
  title: string;
  width: number;
  nodes: Map<string, Node>;
  items: Item[];
}

export class Design {
  /** For each wording, how many pages have it. */
  private readonly spread = new Map<string, number>();

  private constructor(
    readonly pages: DesignedPage[],
    readonly names: Set<string>,
  ) {
    for (const page of pages) for (const key of keysOf(page)) this.spread.set(key, (this.spread.get(key) ?? 0) + 1);
  }

  static async of(screen: Screen): Promise<Design> {
    const settled = async (page: Page) => settle(contentOf(screen, page), page.data, new Losses());
    const contents = await Promise.all(screen.pages.map(settled));
    const names = sampleNames(contents.flat());
    const pages = screen.pages.map((page, at): DesignedPage => {
      const content = contents[at] ?? [];
      const items = designedItems(content, names);
      markBound(items, contentOf(screen, page));
      const nodes = new Map(allNodes(content).map((node) => [node.id, node]));
      return { id: page.id, title: page.title ?? page.id, width: page.width ?? 1280, nodes, items };
    });
    return new Design(pages, names);
  }

  /** The page that `shown` is. One that is only begun still counts, once the address has changed. */
  pageAmong(shown: Item[], hoped: DesignedPage, hasMoved: boolean): DesignedPage | undefined {
    const scoreOf = (page: DesignedPage) => this.likeness(page, shown);
    if (scoreOf(hoped) >= 0.75) return hoped;
    const best = this.pages.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a), hoped);
    return scoreOf(best) >= (hasMoved ? 0.15 : 0.4) ? best : undefined;
  }

  /** From 0 to 1, how much of a page is among `shown`. What every page has counts least. */
  private likeness(page: DesignedPage, shown: Item[]): number {
    const found = new Set(shown.flatMap(({ key, aliases }) => [key, ...aliases]));
    const weigh = (keys: string[]) => keys.reduce((sum, key) => sum + (this.spread.get(key) ?? 1) ** -2, 0);
    const keys = [...keysOf(page)];
    return keys.length === 0 ? 1 : weigh(keys.filter((key) => found.has(key))) / weigh(keys);
  }
}

const keysOf = ({ items }: DesignedPage) =>
  new Set(items.flatMap(({ key, needs }) => (needs === "words" && key) || []));

/** Words that come from data are samples, and so is what repeats over a list. */
function markBound(items: Item[], unsettled: Node[]): void {
  const nodes = new Map(allNodes(unsettled).map((node) => [node.id, node]));
  for (const item of items) {
    const source = nodes.get(item.node.id);
    const isBound = (name: string) => typeof Reflect.get(source ?? {}, name) === "object";
    const isRepeated = item.boxes.some(({ id }) => Reflect.get(nodes.get(id) ?? {}, "repeat"));
    if (isRepeated && (!source || item.role !== "action")) item.needs = "nothing";
    else if (item.needs === "words" && (isBound("text") || isBound("label")))
      item.needs = item.label.startsWith("{") ? "nothing" : "something";
  }
}
