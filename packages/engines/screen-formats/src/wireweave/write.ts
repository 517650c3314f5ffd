import { actionsIn, allNodes, type Node, type Page } from "@core/screen";
import { DEVICES } from "@core/wireweave/language";
import { flatten } from "../shared/flatten.ts";
import type { Writer } from "../shared/format.ts";
import { settle } from "../shared/settle.ts";
import { FORMAT } from "./attributes.ts";
import { type Line, print } from "./print.ts";
import { ElementWriter } from "./write-elements.ts";

const UNHELD = new Set([
  "minLength",
  "maxLength",
  "pattern",
  "input.min",
  "input.max",
  "link.icon",
  "text.code",
  "pane.icon",
]);

function frameOf({ width, foreign }: Page) {
  if (foreign?.format === FORMAT) return foreign.props;
  const device = Object.entries(DEVICES).find(([, [each]]) => each === width)?.[0];
  return width === undefined || width === 1440 ? {} : device ? { device } : { width };
}

export const write: Writer = async ({ pages, layouts = [] }, losses) => {
  const titles = new Map(pages.map(({ id, title }) => [id, title ?? id]));
  const isShared = (title: string | undefined, at: number) => pages.findIndex((page) => page.title === title) !== at;
  const everything = allNodes([...layouts, ...pages].flatMap(({ children }) => children));
  const targets = new Set(
    everything.flatMap(actionsIn).flatMap((action) => ("target" in action && action.target) || []),
  );
  const writer = new ElementWriter(losses, titles, targets);
  const blockOf = async (given: Node[], page?: Page) => {
    const nodes = flatten(await settle(given, page?.data, losses), 90, () => 1, losses);
    losses.addUnheld(nodes, FORMAT, "Wireweave", UNHELD);
    return writer.all(nodes);
  };
  const nameOf = (id: string) => id.replace(/[^\w-]|^(?=[\d-])/g, "_");
  // A page whose title another has is known by its id.
  const known = pages.map(
    (page, at) => page.title !== undefined && isShared(page.title, at) && titles.set(page.id, page.id),
  );

  const lines: Line[] = [];
  for (const { id, children } of layouts) lines.push({ word: `layout ${nameOf(id)}`, block: await blockOf(children) });
  for (const [at, page] of pages.entries()) {
    const { id, title, layout, centered, background } = page;
    lines.push({
      word: "page",
      text: title ?? (pages.length > 1 ? id : undefined),
      attributes: {
        id: known[at] ? id : undefined,
        uses: layout && nameOf(layout),
        ...frameOf(page),
        centered,
        bg: background,
      },
      block: await blockOf(page.children, page),
    });
  }
  return [{ path: "screen.wf", text: `${lines.map((line) => print([line]).join("\n")).join("\n\n")}\n` }];
};
