// Which components a design needs: one for each page, and one for each shell that pages share.
import { UserError } from "@core/diagnostics";
import {
  actionsIn,
  allEntries,
  allNodes,
  contentOf,
  mapNodes,
  type Node,
  type Page,
  type Screen,
  wordsOf,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { holds, MOST_NODES, said, tidy, withMain, withoutFloating } from "./tidy.ts";

export interface Frame {
  isPhone: boolean;
  centered?: boolean;
  background?: Page["background"];
}
export interface Shell {
  /** Absent where the design did not name it. */
  id?: string;
  frame: Frame;
  nodes: Node[];
}
export interface PagePlan {
  page: Page;
  frame: Frame;
  nodes: Node[];
  shell?: Shell;
  /** The labels of the shell's current entries. */
  current: string[];
}

const targetsIn = (nodes: Node[]) =>
  allNodes(nodes)
    .flatMap(actionsIn)
    .flatMap((action) => ("target" in action && action.target) || []);
const reaches = (from: Node[], to: Node[]) => {
  const targets = new Set(targetsIn(from));
  return allNodes(to).some(({ id }) => targets.has(id));
};
const areTied = (a: Node[], b: Node[]) => reaches(a, b) || reaches(b, a);
const currentIn = (nodes: Node[]) => [
  ...new Set(
    allNodes(nodes).flatMap((node) =>
      (node.kind === "nav" ? allEntries(node.entries) : []).flatMap(
        ({ current, label }) => (current && said(label)) || [],
      ),
    ),
  ),
];
const likeness = (value: unknown) =>
  JSON.stringify(value, (key, each) => (/^(id|place|current|use)$/.test(key) ? undefined : each));

/** A page cut in two at its main, if what is around that can stand by itself. */
function cut(nodes: Node[], floating: Node[]): { around: Node[]; own: Node[] } | undefined {
  const main = allNodes(nodes).find(({ kind }) => kind === "main");
  const shell = mapNodes(nodes, (node) => (node.id === main?.id ? { id: "slot", kind: "slot" } : node));
  if (!main || !holds(shell, "slot") || allNodes(shell).length < 3) return undefined;
  const around = [...shell, ...floating.filter((node) => reaches(shell, [node]))];
  const own = [main, ...floating.filter((node) => !around.includes(node))];
  return areTied(around, own) ? undefined : { around, own };
}

export async function planOf(screen: Screen, losses: Losses): Promise<PagePlan[]> {
  const ids = new Set(screen.pages.map(({ id }) => id));
  const groups = new Map<string, { shell: Shell; members: [PagePlan, Node[]][] }>();
  const plans: PagePlan[] = [];
  let count = 0;
  for (const page of screen.pages) {
    const frame = { isPhone: (page.width ?? 1440) < 640, centered: page.centered, background: page.background };
    const padding = frame.isPhone ? 16 : 24;
    const tidied = async (nodes: Node[]) => withoutFloating(await tidy(nodes, page.data, ids, losses));
    const layout = screen.layouts?.find(({ id }) => id === page.layout);
    const isKept = !!layout && !areTied(layout.children, page.children);
    if (layout && !isKept)
      losses.add(
        "layout",
        page,
        `A page and its layout "${layout.id}" open each other's parts, so the page has its own copy of the layout.`,
      );
    const { nodes, floating } = await tidied(isKept ? page.children : contentOf(screen, page));
    for (const node of allNodes([...nodes, ...floating])) count += Math.max(1, wordsOf(node).length);
    if (count > MOST_NODES)
      throw new UserError(
        "TOO_LARGE",
        `An export holds at most ${MOST_NODES} nodes, cells and entries. Split the design, and export each part.`,
      );

    const plan: PagePlan = { page, frame, nodes: [], current: [] };
    plans.push(plan);
    let parts: ReturnType<typeof cut>;
    if (isKept) {
      const slot: Node = { id: "slot", kind: "slot" };
      const shell = await tidied(contentOf(screen, { ...page, children: [slot] }));
      const isBeside = allNodes(shell.nodes).some(
        (node) =>
          "children" in node &&
          node.children?.some(({ kind }) => kind === "slot") &&
          node.children.some(({ kind }) => kind === "sidebar"),
      );
      const ownsMain = !holds(shell.nodes, "main") && (isBeside || holds(nodes, "main"));
      parts = {
        around: [...withMain(shell.nodes, ownsMain, padding), ...shell.floating],
        own: [
          ...(ownsMain
            ? withMain(nodes, false, padding)
            : mapNodes(nodes, (node) => (node.kind === "main" ? { ...node, kind: "stack" } : node))),
          ...floating,
        ],
      };
    } else {
      const whole = withMain(nodes, false, padding);
      plan.nodes = [...whole, ...floating];
      parts = cut(whole, floating);
    }
    if (!parts) continue;
    const shell = { id: isKept ? layout.id : undefined, frame, nodes: parts.around };
    const key = likeness([shell.id, shell]);
    const group = groups.get(key) ?? { shell, members: [] };
    groups.set(key, group);
    group.members.push([plan, parts.own]);
    plan.current = currentIn(parts.around);
  }
  for (const { shell, members } of groups.values())
    if (shell.id !== undefined || members.length > 1)
      for (const [plan, nodes] of members) Object.assign(plan, { shell, nodes });
  return plans;
}
