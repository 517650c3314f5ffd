import type { Change } from "../inspect/diff.ts";
import { BOARD_GAP, pageSize } from "../language/measures.ts";
import { type Document, type Element, type Node, visitAll } from "../language/tree.ts";
import { drawCanvas, type Frame, newPainter, pageName } from "./draw-page.ts";
import { drawState, isOverlay, stillPage, withTab } from "./picture.ts";
import { startsOpen } from "./render.ts";

const MOST_PAGES = 4;
const ROW_GAP = 2 * BOARD_GAP;
const MARK_CSS = ".wf-page .wf-marked{outline:3px solid #e11d48;outline-offset:2px}";

const stepsOf = (path = "") => (path.match(/\d+/g) ?? []).map(Number);

/** The nodes from a page down to the one at `path`. */
function along(document: Document, path: string | undefined): Node[] {
  let nodes: Node[] | undefined = document.children;
  return stepsOf(path).flatMap((step) => {
    const node: Node | undefined = nodes?.[step];
    nodes = node?.children;
    return node ? [node] : [];
  });
}

/** Each changed page before and after, side by side, with what changed outlined and in view. */
export function planComparison(before: Document, after: Document, changes: Change[]) {
  const paint = newPainter({ markSources: true });
  const rows: { page: Change; within: Change[] }[] = [];
  // A page is listed before the changes in it.
  for (const change of changes) {
    const row = rows.at(-1);
    const isPage = stepsOf(change.newPath ?? change.oldPath).length === 1;
    if (isPage && !(change.newPath && row?.page.newPath === change.newPath)) rows.push({ page: change, within: [] });
    else if (!isPage) row?.within.push(change);
  }
  const frames: Frame[] = [];
  const shown = rows.slice(0, MOST_PAGES);
  const widths = shown.flatMap(({ page }) => along(before, page.oldPath)).map((page) => pageSize(page).width);
  const middle = Math.max(0, ...widths) + BOARD_GAP;
  let y = 0;
  for (const { page: pageChange, within } of shown) {
    const edits = within.filter((change) => change.type !== "changed" || change.attributeChanges);
    let tallest = 0;
    for (const [document, side, name, x] of [
      [before, "oldPath", "Before", 0],
      [after, "newPath", "After", middle],
    ] as const) {
      const [whole] = along(document, pageChange[side]) as Element[];
      if (!whole) continue;
      for (const edit of edits) {
        const loc = along(document, edit[side]).findLast((node) => node.loc)?.loc;
        if (loc) paint.marked.add(loc);
      }
      // An added element has no old path, but the tab or dialog around it has.
      const first = edits[0] ? within.slice(0, within.indexOf(edits[0]) + 1) : [];
      const trail = along(document, first.findLast((change) => change[side])?.[side]);
      const page = withTab(whole, (tab) => trail.some((node) => !node.type && node.children === tab.children)) ?? whole;
      const isOpen = startsOpen(document);
      const overlays = visitAll({ ...document, children: [page] }).flatMap(({ node }) =>
        isOverlay(node, isOpen) ? [node] : [],
      );
      const opened = overlays.findLast(({ loc }) => trail.some((node) => node.loc === loc)) ?? overlays.find(isOpen);
      const size = pageSize(page);
      const caption = `${name}: ${pageName(page, document.children.indexOf(whole))}`;
      frames.push({ page, ...size, x, y, caption, draw: () => drawState(page, opened, isOpen, paint) });
      tallest = Math.max(tallest, size.height);
    }
    y += tallest + ROW_GAP;
  }
  const body = drawCanvas(frames, paint);
  return {
    html: stillPage(body, paint, "light", MARK_CSS),
    viewport: { width: Math.max(...frames.map(({ x, width }) => x + width)) + BOARD_GAP, height: 200 },
    frames: frames.map(({ caption }) => caption),
    pagesLeftOut: rows.length - shown.length,
  };
}
