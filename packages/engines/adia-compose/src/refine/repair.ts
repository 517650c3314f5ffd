import type { Issue } from "@core/a2ui";
import { asList } from "@core/a2ui/dialects";
import type { Draft } from "../draft/index.ts";
import type { Change } from "./editor.ts";
import { insert, wrap } from "./tree.ts";

/** Drops every reference to a component that does not exist, or that holds the one that refers to it. */
function cutBadReferences(draft: Draft, changed: Set<string>): void {
  const done = new Set<string>();
  function visit(id: string, above: string[]): void {
    if (done.has(id)) return;
    done.add(id);
    const component = draft.get(id);
    const isSound = (child: unknown) =>
      typeof child === "string" && draft.components.has(child) && ![...above, id].includes(child);
    if (Array.isArray(component.children) && !component.children.every(isSound)) {
      component.children = component.children.filter(isSound);
      changed.add(id);
    }
    const standardKeys = component.component === "Modal" && draft.dialect !== "adia" ? ["trigger", "content"] : [];
    for (const holder of [component, ...asList(component.tabs).map(Object)]) {
      for (const key of ["child", ...standardKeys].filter((each) => each in holder && !isSound(holder[each]))) {
        if (draft.dialect === "adia") delete holder[key];
        else holder[key] = draft.add("column", "Column", { children: [] });
        changed.add(id);
      }
    }
    for (const child of draft.childrenOf(id)) visit(child, [...above, id]);
  }
  for (const id of [draft.root, ...draft.components.keys()]) if (draft.components.has(id)) visit(id, []);
}

/** Gives the surface a root, and puts into it every component that nothing holds. */
function adoptOrphans(draft: Draft, changed: Set<string>): void {
  const held = new Set([...draft.components.keys()].flatMap((id) => draft.childrenOf(id)));
  const orphans = [...draft.components.values()]
    .filter(({ id, component }) => id !== draft.root && !held.has(id) && component !== "ContextBindings")
    .map(({ id }) => id);
  if (orphans.length === 0) return;
  if (!draft.components.has(draft.root)) draft.add(draft.root, "Column", { children: [] });
  const root = draft.get(draft.root);
  if (root.component !== "Column" || !Array.isArray(root.children)) wrap(draft, draft.root);
  for (const id of orphans) insert(draft, draft.root, draft.childrenOf(draft.root).length, id);
  changed.add(draft.root);
}

/** Follows the validator's hint about a type or a property, where the hint names one fix. */
function followHint(draft: Draft, { code, componentId = "", path, hint = "" }: Issue): boolean {
  const component = draft.components.get(componentId);
  const key = /\/components\/\d+\/(\w+)$/.exec(path)?.[1];
  const [, verb, name = ""] =
    /^(Use|Did you mean|Rename it to|Write it as text:|Remove it)\.? ?"?([^"]*)/.exec(hint) ?? [];
  if (!component || !verb || /^one of/.test(name)) return false;
  if (code === "unknown-component") component.component = name;
  else if (code !== "schema" || !key || !hint.match(/^Remove|"[.?]$/)) return false;
  else if (verb === "Rename it to") Object.assign(component, { [name]: component[key] });
  else if (verb !== "Remove it") component[key] = name;
  if (key && /^(Rename|Remove)/.test(verb)) delete component[key];
  return true;
}

/** Mends the faults that have one sure fix. */
export function repair(draft: Draft, errors: Issue[]): Change[] {
  const changed = new Set(
    errors.filter((error) => followHint(draft, error)).map(({ componentId = "" }) => componentId),
  );
  cutBadReferences(draft, changed);
  if (errors.some(({ code }) => code === "orphan" || code === "missing-root")) adoptOrphans(draft, changed);
  draft.actions = draft.actions.filter(
    ({ event }) => !Object(event).target || draft.components.has(Object(event).target),
  );
  return [...changed].map((id) => ({ op: "update", id }));
}
