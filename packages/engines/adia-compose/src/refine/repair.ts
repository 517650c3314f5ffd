import type { Issue } from "@core/a2ui";
import { asList } from "@core/a2ui/dialects";
import { Names } from "@core/screen";
import type { Surface } from "@core/screen-formats/a2ui";
import type { Change } from "@core/screen-text";

/** Drops every reference to a component that does not exist, or that holds the one that refers to it. */
function cutBadReferences(surface: Surface, changed: Set<string>): void {
  const done = new Set<string>();
  const names = new Names(surface.components.keys());
  function visit(id: string, above: string[]): void {
    if (done.has(id)) return;
    done.add(id);
    const component = surface.get(id);
    const isSound = (child: unknown) =>
      typeof child === "string" && surface.components.has(child) && ![...above, id].includes(child);
    if (Array.isArray(component.children) && !component.children.every(isSound)) {
      component.children = component.children.filter(isSound);
      changed.add(id);
    }
    const standardKeys = component.component === "Modal" && surface.dialect !== "adia" ? ["trigger", "content"] : [];
    for (const holder of [component, ...asList(component.tabs).map(Object)]) {
      for (const key of ["child", ...standardKeys].filter((each) => each in holder && !isSound(holder[each]))) {
        if (surface.dialect === "adia") delete holder[key];
        else holder[key] = surface.set(names.take("column"), "Column", { children: [] });
        changed.add(id);
      }
    }
    for (const child of surface.childrenOf(id)) visit(child, [...above, id]);
  }
  for (const id of [surface.root, ...surface.components.keys()]) if (surface.components.has(id)) visit(id, []);
}

/** Gives the surface a root, and puts into it every component that nothing holds. */
function adoptOrphans(surface: Surface, changed: Set<string>): void {
  const held = new Set([...surface.components.keys()].flatMap((id) => surface.childrenOf(id)));
  const orphans = [...surface.components.values()]
    .filter(({ id, component }) => id !== surface.root && !held.has(id) && component !== "ContextBindings")
    .map(({ id }) => id);
  if (orphans.length === 0) return;
  const root = surface.components.get(surface.root);
  if (root?.component === "Column" && Array.isArray(root.children)) root.children = [...root.children, ...orphans];
  else {
    // The root keeps its id, so its contents move down.
    const id = new Names(surface.components.keys()).take("content");
    if (root) surface.components.set(id, { ...root, id });
    surface.set(surface.root, "Column", { children: root ? [id, ...orphans] : orphans });
  }
  changed.add(surface.root);
}

/** Follows the validator's hint about a type or a property, where the hint names one fix. */
function followHint(surface: Surface, { code, componentId = "", path, hint = "" }: Issue): boolean {
  const component = surface.components.get(componentId);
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
export function repair(surface: Surface, errors: Issue[]): Change[] {
  const changed = new Set(
    errors.filter((error) => followHint(surface, error)).map(({ componentId = "" }) => componentId),
  );
  cutBadReferences(surface, changed);
  if (errors.some(({ code }) => code === "orphan" || code === "missing-root")) adoptOrphans(surface, changed);
  surface.actions = surface.actions.filter(
    ({ event }) => !Object(event).target || surface.components.has(Object(event).target),
  );
  return [...changed].map((id) => ({ op: "update", id }));
}
