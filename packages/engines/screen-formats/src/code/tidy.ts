// A page's nodes as code needs them: plain values, no foreign nodes, safe addresses, and one main.
import { safeUrl } from "@core/html";
import { type Action, allNodes, type Entry, isBinding, isBox, type Json, type Node, valueAt } from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { settle } from "../shared/settle.ts";
import { unheldBy } from "./extras.ts";

export const MOST_NODES = 10_000;
const NOTES = /^(annotations|marker)$/;

/** Once a page is tidied, its words are plain. */
export const said = (words: unknown) =>
  (typeof words === "string" || typeof words === "number" ? String(words) : undefined) || undefined;

export async function tidy(nodes: Node[], data: Json | undefined, pages: Set<string>, losses: Losses): Promise<Node[]> {
  function actionsOf(actions: Action[] | undefined, node: Node): Action[] | undefined {
    const kept = actions?.flatMap((action): Action | Action[] => {
      if (action.do === "foreign")
        losses.add("action", node, `An action of ${action.format} has no twin in code, so it is left out.`);
      else if (action.do === "navigate" && !pages.has(action.page))
        losses.add("page", node, `The design has no page "${action.page}", so what leads there leads nowhere yet.`);
      else if (action.do === "link" && !safeUrl(said(action.url) ?? ""))
        losses.add("address", node, "An address that is empty or runs code is left out.");
      else if ("payload" in action && action.payload) {
        const values = Object.entries(action.payload).map(([key, value]) => [
          key,
          isBinding(value) ? valueAt(data, value.path) : value,
        ]);
        if (Object.values(action.payload).some(isBinding))
          losses.add("binding", node, "A binding is written as the value that it has now.");
        return { ...action, payload: Object.fromEntries(values) };
      } else return action;
      return [];
    });
    return kept?.length ? kept : undefined;
  }

  function clean(list: Node[]): Node[] {
    return list.flatMap((node): Node | Node[] => {
      if (node.kind === "foreign") {
        if (!NOTES.test(node.foreign.type ?? "")) return clean(losses.standIn(node));
        losses.add("note", node, "A designer's note is left out of code.");
        return [];
      }
      for (const name of unheldBy(node))
        losses.add("property", node, `The code has no place for "${name}" of ${node.foreign?.format}.`);
      const entry = (each: Entry): Entry => ({
        ...each,
        actions: actionsOf(each.actions, node),
        entries: each.entries?.map(entry),
      });
      const next = { ...node, actions: actionsOf(node.actions, node) };
      if ("entries" in next) next.entries = next.entries.map(entry);
      if (next.kind === "text")
        next.links = next.links?.map((link) => ({ ...link, actions: actionsOf(link.actions, node) ?? [] }));
      if (next.kind === "table")
        next.rows = next.rows.map((row) => row.map((cell) => (Array.isArray(cell) ? clean(cell) : cell)));
      if (isBox(next)) next.children = clean(next.children);
      return next;
    });
  }
  return clean(await settle(nodes, data, losses, { most: MOST_NODES }));
}

export const holds = (nodes: Node[], ...kinds: Node["kind"][]) =>
  allNodes(nodes).some(({ kind }) => kinds.includes(kind));

/** What floats over a page, taken out of it. A dialog inside a form would send that form too. */
export function withoutFloating(nodes: Node[]): { nodes: Node[]; floating: Node[] } {
  const floating: Node[] = [];
  const strip = (list: Node[]): Node[] =>
    list.flatMap((node) => {
      let next = isBox(node) ? { ...node, children: strip(node.children) } : node;
      if (next.kind === "table")
        next = { ...next, rows: next.rows.map((row) => row.map((cell) => (Array.isArray(cell) ? strip(cell) : cell))) };
      if (node.kind !== "dialog" && node.kind !== "toast") return next;
      floating.push(next);
      return [];
    });
  return { nodes: strip(nodes), floating };
}

/** Puts what lies loose between the bars in a main, or, where there is one, in a padded column. */
export function withMain(nodes: Node[], hasMain: boolean, padding: number): Node[] {
  const isFrame = (node: Node) =>
    /^(header|footer|sidebar)$/.test(node.kind) ||
    holds([node], "main", "sidebar") ||
    (hasMain && holds([node], "slot"));
  const framed: Node[] = [];
  let loose: Node[] | undefined;
  let needsMain = !hasMain && !holds(nodes, "main");
  for (const node of nodes) {
    if (isFrame(node)) {
      framed.push(node);
      loose = undefined;
    } else if (loose) loose.push(node);
    else {
      loose = [node];
      framed.push({ id: `${node.id} content`, kind: needsMain ? "main" : "stack", padding, gap: 16, children: loose });
      needsMain = false;
    }
  }
  for (const extra of allNodes(framed)
    .filter((node) => node.kind === "main")
    .slice(1))
    Object.assign(extra, { kind: "stack", grow: 1, padding: extra.padding ?? 16 });
  const at = framed.findIndex(({ kind }) => kind === "sidebar");
  if (at < 0) return framed;
  const isBeside = (node?: Node) => !!node && node.kind !== "header" && node.kind !== "footer";
  let [from, to] = [at, at + 1];
  while (isBeside(framed[from - 1])) from--;
  while (isBeside(framed[to])) to++;
  return framed.toSpliced(from, to - from, {
    id: `${framed[at]?.id} shell`,
    kind: "row",
    children: framed.slice(from, to),
  });
}
