import { allEntries, allNodes, screenOf } from "@core/screen";
import { type DocumentFormat, type Loss, Losses, write } from "@core/screen-formats";
import { leadsNowhere } from "./compare/goals.ts";
import type { VisitOptions } from "./page/options.ts";
import { visit } from "./page/visit.ts";

export interface CaptureOptions extends VisitOptions {
  /** Default: wireweave. */
  to?: DocumentFormat;
  /** Of the window. Default: 1280. */
  width?: number;
}

export interface Capture {
  from: "page";
  to: DocumentFormat;
  valid: true;
  output: string;
  losses: Loss[];
}

/** What Chromium shows of a page, as a design. */
export async function captureScreen({ to = "wireweave", width = 1280, ...options }: CaptureOptions): Promise<Capture> {
  const losses = new Losses();
  const page = await visit(options, async (tab) => {
    await tab.open(tab.start, width);
    const shown = await tab.read(losses);
    for (const message of tab.fence.notes()) losses.add("request", undefined, message);
    if (shown.children.length > 0) return shown;
    throw tab.emptiness();
  });
  for (const node of allNodes(page.children)) {
    // A key means nothing once the browser has closed.
    delete node.place;
    for (const holder of [node, ...("entries" in node ? allEntries(node.entries) : [])])
      if (holder.actions?.every((each) => each.do === "link" && leadsNowhere(String(each.url)))) delete holder.actions;
  }
  const written = await write(to, screenOf({ ...page, width }));
  const read = losses.list().map((loss) => ({ ...loss, place: options.url }));
  return { from: "page", to, valid: true, output: written.files[0]?.text ?? "", losses: [...read, ...written.losses] };
}
