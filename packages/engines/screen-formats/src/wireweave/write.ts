import { actionsIn, allNodes, type Node, nodesOfPage, type Page } from "@core/screen";
import { DEVICES } from "@core/wireweave/language";
import { flatten } from "../shared/flatten.ts";
import type { Writer } from "../shared/format.ts";
import { Holdings } from "../shared/held.ts";
import { settle } from "../shared/settle.ts";
import { FORMAT } from "./attributes.ts";
import { HELD } from "./held.ts";
import { type Line, print } from "./print.ts";
import { KEPT, type Marks, withSamples } from "./write-data.ts";
import { ElementWriter } from "./write-elements.ts";

const HOLDINGS = new Holdings(FORMAT, "Wireweave", HELD);

function frameOf({ width, foreign }: Page) {
  if (foreign?.format === FORMAT) return foreign.props;
  const device = Object.entries(DEVICES).find(([, [each]]) => each === width)?.[0];
  return width === undefined || width === 1440 ? {} : device ? { device } : { width };
}

export const write: Writer = async ({ pages, layouts = [] }, losses) => {
  const titles = new Map(pages.map(({ id, title }) => [id, title ?? id]));
  const isShared = (title: string | undefined, at: number) => pages.findIndex((page) => page.title === title) !== at;
  const everything = allNodes([...layouts.flatMap(({ children }) => children), ...pages.flatMap(nodesOfPage)]);
  const targets = new Set(
    everything.flatMap(actionsIn).flatMap((action) => ("target" in action && action.target) || []),
  );
  const blockOf = async (given: Node[], page?: Page) => {
    const nodes = flatten(await settle(given, page?.data, losses, KEPT), 90, () => 1, losses);
    HOLDINGS.report(nodes, losses);
    const marks = new Map<string, Marks>();
    const writer = new ElementWriter(losses, titles, targets, marks, page?.data);
    return writer.all(withSamples(nodes, page?.data, marks, losses));
  };
  const nameOf = (id: string) => id.replace(/[^\w-]|^(?=[\d-])/g, "_");
  // A page whose title another has is known by its id.
  const known = pages.map(
    (page, at) => page.title !== undefined && isShared(page.title, at) && titles.set(page.id, page.id),
  );

  const lines: Line[] = [];
  for (const { id, children } of layouts)
    lines.push({
      word: `layout ${nameOf(id)}`,
      block: await blockOf(
        children,
        pages.find(({ layout }) => layout === id),
      ),
    });
  for (const [at, page] of pages.entries()) {
    const { id, title, layout, route, centered, background } = page;
    const block = await blockOf(page.children, page);
    for (const [name, nodes] of Object.entries(page.states ?? {}))
      block.push({ word: `state ${name}`, block: await blockOf(nodes, page) });
    HOLDINGS.reportPage(page, losses);
    lines.push({
      word: "page",
      text: title ?? (pages.length > 1 ? id : undefined),
      attributes: {
        id: known[at] ? id : undefined,
        uses: layout && nameOf(layout),
        route,
        ...frameOf(page),
        centered,
        bg: background,
      },
      block,
    });
  }
  return [{ path: "screen.wf", text: `${lines.map((line) => print([line]).join("\n")).join("\n\n")}\n` }];
};
