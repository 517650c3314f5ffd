import { mapNodes, type Page } from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { settle } from "../shared/settle.ts";
import { withoutMarkdown } from "./read-leaves.ts";

/** A standard page as a renderer shows it now: its repeats written out, its values filled in, and their Markdown read. */
export async function shownPage(page: Page, losses: Losses, most: number): Promise<Page> {
  const nodes = await settle(page.children, page.data, losses, { keeps: () => false, most });
  return { ...page, data: undefined, children: mapNodes(nodes, withoutMarkdown) };
}
