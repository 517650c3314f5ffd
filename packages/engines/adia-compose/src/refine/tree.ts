import { asList } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { boundPath, type Draft, withValue } from "../draft/index.ts";
import { Unapplied } from "./find.ts";
import { parentOf } from "./things.ts";

export const tagAt = (draft: Draft, id: string | undefined) => tagOf(draft.get(id ?? "").component) ?? "";

export function ancestorsOf(draft: Draft, id: string): string[] {
  const above: string[] = [];
  for (let at = parentOf(draft, id); at && !above.includes(at); at = parentOf(draft, at)) above.push(at);
  return above;
}

/** Points whatever holds `id` at `other` instead. */
export function redirect(draft: Draft, parent: string | undefined, id: string, other: string): void {
  if (parent === undefined) return;
  const holder = draft.get(parent);
  if (Array.isArray(holder.children)) holder.children = holder.children.map((each) => (each === id ? other : each));
  else if (Object(holder.children).componentId === id) Object(holder.children).componentId = other;
  for (const each of [holder, ...asList(holder.tabs).map(Object)])
    for (const key of ["child", "trigger", "content"]) if (each[key] === id) each[key] = other;
}

/** Puts a Column in the component's place, with the component in it. The root keeps its id, so its contents move down. */
export function wrap(draft: Draft, id: string): { column: string; inner: string } {
  const gap = draft.dialect === "adia" ? "4" : undefined;
  if (id !== draft.root) {
    const parent = parentOf(draft, id);
    const column = draft.add("column", "Column", { gap, children: [id] });
    redirect(draft, parent, id, column);
    return { column, inner: id };
  }
  const inner = draft.add("content", draft.get(id).component, draft.get(id));
  draft.components.delete(id);
  return { column: draft.add(id, "Column", { gap, children: [inner] }), inner };
}

export function insert(draft: Draft, parent: string, index: number, id: string): void {
  const holder = draft.get(parent);
  holder.children = asList(holder.children).toSpliced(index, 0, id);
}

/** Takes a component out of its parent, and with it the rows and footers that this leaves empty. */
export function detach(draft: Draft, id: string): void {
  const parent = parentOf(draft, id);
  if (parent === undefined) throw new Unapplied("that is the whole screen");
  const holder = draft.get(parent);
  if (Array.isArray(holder.tabs)) {
    if (holder.tabs.length === 1) discard(draft, parent);
    else holder.tabs = holder.tabs.filter((tab) => Object(tab).child !== id);
  } else if (Array.isArray(holder.children)) {
    holder.children = holder.children.filter((each) => each !== id);
    if (tagAt(draft, parent) === "tabs-ui" && holder.value === draft.get(id).value)
      holder.value = draft.get(draft.childrenOf(parent)[0] ?? "").value;
    const isLeftOver =
      draft.childrenOf(parent).length === 0 && /^(row-ui|grid-ui|footer|header|tabs-ui)$/.test(tagAt(draft, parent));
    if (isLeftOver && parent !== draft.root) discard(draft, parent);
  } else redirect(draft, parent, id, draft.add("column", "Column", { children: [] }));
}

/** Deletes components that nothing holds any more, with their actions and the rows of their templates. */
export function forget(draft: Draft, ids: string[]): void {
  const rows = ids.flatMap(
    (id) =>
      boundPath(draft.get(id).children) ?? (tagAt(draft, id) === "modal-ui" && boundPath(draft.get(id).open)) ?? [],
  );
  for (const id of ids) draft.components.delete(id);
  draft.actions = draft.actions.filter(({ event }) => !ids.includes(Object(event).target));
  const remaining = JSON.stringify([draft.componentList(), draft.actions, draft.others]);
  for (const path of rows)
    if (path && !remaining.includes(JSON.stringify(path))) draft.model = withValue(draft.model, path, undefined);
}

export function discard(draft: Draft, id: string): void {
  const ids = draft.subtree(id);
  detach(draft, id);
  const kept = new Set(draft.subtree());
  forget(
    draft,
    ids.filter((each) => !kept.has(each)),
  );
}
