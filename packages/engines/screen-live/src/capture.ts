import { allEntries, allNodes, defined, screenOf } from "@core/screen";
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
  const [page, height] = await visit(options, async (tab) => {
    await tab.open(tab.start, width);
    const shown = await tab.read(losses);
    for (const message of tab.fence.notes()) losses.add("request", undefined, message);
    if (shown.children.length > 0) return [shown, await tab.contentHeight()] as const;
    throw tab.emptiness();
  });
  for (const node of allNodes(page.children)) {
    // A key means nothing once the browser has closed.
    delete node.place;
    if (node.kind === "button" && !node.label && !node.icon) {
      node.icon = "circle";
      losses.add("stand-in", undefined, "A button whose icon was not recognised shows a circle.");
    }
    for (const holder of [node, ...("entries" in node ? allEntries(node.entries) : [])])
      if (holder.actions?.every((each) => each.do === "link" && leadsNowhere(String(each.url)))) delete holder.actions;
  }
  // A wireframe's page has a fixed height, and draws more loosely than most sites do.
  const props = { width, height: Math.max(800, Math.ceil((height * 1.3) / 100) * 100) };
  const foreign = to === "wireweave" ? { format: to, props } : undefined;
  const written = await write(to, screenOf(defined({ ...page, width, foreign })));
  const read = losses.list().map((loss) => ({ ...loss, place: options.url }));
  return { from: "page", to, valid: true, output: written.files[0]?.text ?? "", losses: [...read, ...written.losses] };
}
