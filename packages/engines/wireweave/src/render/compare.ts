import type { Change } from "../inspect/diff.ts";
import { BOARD_GAP, pageSize } from "../language/measures.ts";
import { type Document, type Element, type Node, visitAll } from "../language/tree.ts";
import { inState } from "./data-views.ts";
import { drawCanvas, type Frame, newPainter, pageName } from "./draw-page.ts";
import { drawState, isOverlay, stillPage, withTab } from "./picture.ts";
import { startsOpen } from "./render.ts";

const MOST_ROWS = 4;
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

const HIDERS = new Set(["Page", "State", "Tab", "Modal", "Drawer", "Dropdown", "Popover"]);

/** The edits, by the page, tab or overlay that must be in view to see them. */
function viewsOf(changes: Change[]) {
  const views = new Map<Change, { view: Change; edits: Change[] }>();
  let around: Change[] = [];
  // What holds a change is listed before it.
  for (const change of changes) {
    const side = change.newPath ? "newPath" : "oldPath";
    around = around.filter((holder) => change[side]?.startsWith(`${holder[side]}.`));
    if (HIDERS.has(change.nodeType)) around.push(change);
    const view = around.at(-1);
    if (!view || (change.type === "changed" && !change.attributeChanges)) continue;
    // What was added or removed whole is seen from its holder on the other side.
    const seen = {
      ...view,
      oldPath: around.findLast((each) => each.oldPath)?.oldPath,
      newPath: around.findLast((each) => each.newPath)?.newPath,
    };
    if (!views.has(view)) views.set(view, { view: seen, edits: [] });
    views.get(view)?.edits.push(change);
  }
  return [...views.values()];
}

/** Each changed page before and after, side by side, with what changed outlined and in view. */
export function planComparison(before: Document, after: Document, changes: Change[]) {
  const paint = newPainter({ markSources: true });
  const rows = viewsOf(changes);
  const frames: Frame[] = [];
  const shown = rows.slice(0, MOST_ROWS);
  const widths = shown
    .flatMap(({ view }) => along(before, view.oldPath).slice(0, 1))
    .map((page) => pageSize(page).width);
  const middle = Math.max(0, ...widths) + BOARD_GAP;
  let y = 0;
  for (const { view, edits } of shown) {
    let tallest = 0;
    for (const [document, side, name, x] of [
      [before, "oldPath", "Before", 0],
      [after, "newPath", "After", middle],
    ] as const) {
      const trail = along(document, view[side]);
      const [whole] = trail as Element[];
      if (!whole) continue;
      for (const edit of edits) {
        const loc = along(document, edit[side]).findLast((node) => node.loc)?.loc;
        if (loc) paint.marked.add(loc);
      }
      const state = trail.find(({ type }) => type === "State") as Element | undefined;
      const isInTab = (tab: Node) => trail.some((node) => !node.type && node.children === tab.children);
      const page = state ? inState(whole, state) : (withTab(whole, isInTab) ?? whole);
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
    ...stillPage(body, paint, "light", MARK_CSS),
    viewport: { width: Math.max(...frames.map(({ x, width }) => x + width)) + BOARD_GAP, height: 200 },
    frames: frames.map(({ caption }) => caption),
    viewsLeftOut: rows.length - shown.length,
  };
}
