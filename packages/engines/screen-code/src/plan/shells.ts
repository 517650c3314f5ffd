// Which parts a design needs: one for each page, and one for each shell that pages share.
import {
  actionsIn,
  allEntries,
  allNodes,
  contentOf,
  followedFields,
  isField,
  mapNodes,
  type Node,
  type Page,
  routeParameters,
  type Screen,
} from "@core/screen";
import { withMain, withoutFloating } from "./frames.ts";
import { HOLDINGS } from "./held.ts";
import { contains, plain } from "./notes.ts";
import { prepareTables } from "./tables.ts";
import { type Tidying, tidy } from "./tidy.ts";
import type { Draft } from "./unit.ts";

export interface PageDraft {
  page: Page;
  draft: Draft;
  /** Pages that share a shell have the same object. */
  shell?: Draft;
  /** The labels of the shell's current entries. */
  current: string[];
}

type Parts = Pick<Draft, "nodes" | "floating">;
const both = ({ nodes, floating }: Parts) => [...nodes, ...floating];

/** Whether a control opens a node of the other side, or a table follows a field there. */
function reaches(from: Node[], to: Node[]): boolean {
  const targets = new Set(
    allNodes(from)
      .flatMap(actionsIn)
      .map((action) => "target" in action && action.target),
  );
  const names = followedFields(from);
  return allNodes(to).some((node) => targets.has(node.id) || (isField(node) && names.has(node.name ?? "")));
}
const areTied = (a: Node[], b: Node[]) => reaches(a, b) || reaches(b, a);

const entriesIn = (nodes: Node[]) =>
  allNodes(nodes).flatMap((node) => (node.kind === "nav" ? allEntries(node.entries) : []));
const likeness = (value: unknown) =>
  JSON.stringify(value, (key, each) => (["id", "place", "current", "use"].includes(key) ? undefined : each));

/** A page cut in two at its main, if what is around that can stand by itself. */
function cut({ nodes, floating }: Parts): { around: Parts; own: Parts } | undefined {
  const main = allNodes(nodes).find(({ kind }) => kind === "main");
  const shell = mapNodes(nodes, (node) => (node.id === main?.id ? { id: "slot", kind: "slot" } : node));
  if (!main || !contains(shell, "slot") || allNodes(shell).length < 3) return undefined;
  const around = { nodes: shell, floating: floating.filter((node) => reaches(shell, [node])) };
  const own = { nodes: [main], floating: floating.filter((node) => !around.floating.includes(node)) };
  return areTied(both(around), both(own)) ? undefined : { around, own };
}

/** A page's own nodes and its layout's, of which only one has the main. */
function inLayout(own: Parts, shell: Parts, padding: number): { around: Parts; own: Parts } {
  const isBeside = allNodes(shell.nodes).some(
    (node) =>
      "children" in node && ["slot", "sidebar"].every((kind) => node.children?.some((child) => child.kind === kind)),
  );
  const ownsMain = !contains(shell.nodes, "main") && (isBeside || contains(own.nodes, "main"));
  const nodes = ownsMain
    ? withMain(own.nodes, false, padding)
    : mapNodes(own.nodes, (node) => (node.kind === "main" ? { ...node, kind: "stack" } : node));
  return { around: { ...shell, nodes: withMain(shell.nodes, ownsMain, padding) }, own: { ...own, nodes } };
}

export function draftsOf(screen: Screen, tidying: Tidying): PageDraft[] {
  const groups = new Map<string, { shell: Draft; isNamed: boolean; members: [PageDraft, Parts][] }>();
  const drafts = screen.pages.map((page): PageDraft => {
    const frame = { isPhone: (page.width ?? 1440) < 640, centered: page.centered, background: page.background };
    const [padding, data] = [frame.isPhone ? 16 : 24, structuredClone(page.data ?? {})];
    const tidied = (given: Node[]) => {
      const nodes = tidy(given, tidying);
      prepareTables(nodes, data);
      return withoutFloating(nodes);
    };
    const layout = screen.layouts?.find(({ id }) => id === page.layout);
    const isKept = !!layout && !areTied(layout.children, [page.children, ...Object.values(page.states ?? {})].flat());
    if (layout && !isKept)
      tidying.losses.add(
        "layout",
        page,
        `A page and its layout "${layout.id}" use each other's parts, so the page has its own copy of the layout.`,
      );
    HOLDINGS.reportPage(page, tidying.losses);
    const own = tidied(isKept ? page.children : contentOf(screen, page));
    const states = Object.entries(page.states ?? {}).map(([name, nodes]) => {
      const { nodes: children, floating } = tidied(nodes);
      own.floating.push(...floating);
      return [name, { id: `state ${name}`, kind: "stack", gap: 12, children }];
    });

    const whole = isKept ? own : { ...own, nodes: withMain(own.nodes, false, padding) };
    const params = routeParameters(page.route);
    const draft: PageDraft = {
      page,
      draft: { id: page.id, frame, ...whole, states: Object.fromEntries(states), data, params },
      current: [],
    };
    const slot: Node = { id: "slot", kind: "slot" };
    const parts = isKept
      ? inLayout(own, tidied(contentOf(screen, { ...page, children: [slot] })), padding)
      : cut(whole);
    if (!parts) return draft;
    const id = isKept ? layout.id : frame.isPhone ? "phone" : "app";
    const key = likeness([isKept, id, frame, parts.around]);
    const group = groups.get(key) ?? {
      shell: { id, frame, ...parts.around, states: {}, data, params: [] },
      isNamed: isKept,
      members: [],
    };
    groups.set(key, group);
    group.members.push([draft, parts.own]);
    draft.current = [
      ...new Set(entriesIn(parts.around.nodes).flatMap(({ current, label }) => (current && plain(label)) || [])),
    ];
    return draft;
  });
  for (const { shell, isNamed, members } of groups.values()) {
    if (!isNamed && members.length < 2) continue;
    // Each page says which entries are current.
    for (const entry of entriesIn(shell.nodes)) entry.current = undefined;
    for (const [each, own] of members) Object.assign(each, { shell, draft: { ...each.draft, ...own } });
  }
  return drafts;
}
