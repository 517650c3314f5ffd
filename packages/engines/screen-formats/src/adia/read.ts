import { tagOf } from "@core/a2ui/registry";
import {
  type Action,
  allNodes,
  defined,
  isBinding,
  isObject,
  type Json,
  Names,
  type Node,
  type Page,
} from "@core/screen";
import { conditionAt, dropFlags } from "../a2ui/conditions.ts";
import { countNode, Properties, pageOf } from "../a2ui/intake.ts";
import type { Surface } from "../a2ui/surface.ts";
import type { Losses } from "../shared/losses.ts";
import { readComponent } from "./read-component.ts";
import { FORMAT } from "./read-leaves.ts";
import { CLICKS } from "./write-wiring.ts";

/** A wired action in the model's words. `dialogs` has each dialog's id by the path that opens it. */
function actionOf(wired: Json, dialogs: Map<unknown, string>): Action {
  const { event, handler, config, ...more } = wired;
  const { eventName, detail, path, value, ...rest } = Object(config);
  const foreign: Action = { do: "foreign", format: FORMAT, content: wired };
  if (Object.keys({ ...more, ...rest }).length > 0 || Object.keys(Object(event)).length > 2) return foreign;
  if (handler === "navigate-back") return { do: "back" };
  if (handler === "navigate" && typeof path === "string")
    return /^\/[^/]+$/.test(path) ? { do: "navigate", page: path.slice(1) } : { do: "link", url: path };
  const target = dialogs.get(path);
  if (handler === "update-model" && target && typeof value?.value === "boolean")
    return { do: value.value ? "open" : "close", target };
  const sources = Object.entries(isObject(detail) ? detail : {}) as [string, Json | undefined][];
  if (
    handler !== "emit-event" ||
    typeof eventName !== "string" ||
    sources.some(([, source]) => source?.from !== "model" && source?.from !== "literal")
  )
    return foreign;
  const payload = sources.map(([key, source]) => [
    key,
    source?.from === "model" ? { path: source.path } : source?.value,
  ]);
  return defined({ do: "event", name: eventName, payload: detail && Object.fromEntries(payload) });
}

export function readPage(surface: Surface, losses: Losses): Page {
  const setting = { data: surface.data, names: new Names(surface.components.keys()) };
  const dialogs = new Map<unknown, string>();
  for (const { id, component, open } of surface.components.values())
    if (isBinding(open) && /^(modal|drawer)-ui$/.test(tagOf(component) ?? "")) dialogs.set(open.path, id);
  const byTarget = new Map<unknown, Json[]>();
  for (const wired of surface.actions) {
    const { target } = Object(wired.event);
    byTarget.set(target, [...(byTarget.get(target) ?? []), wired]);
  }
  const taken = new Set<Json>();
  const actionsOn = (id: string, isWanted: (event: string) => boolean) =>
    (byTarget.get(id) ?? []).flatMap((wired) =>
      isWanted(Object(wired.event).event) && taken.add(wired) ? actionOf(wired, dialogs) : [],
    );
  const seen = new Set<string>();
  const flags: string[] = [];
  let count = 0;

  function read(id: string): Node[] {
    // An element has one place, so a second use shows nothing.
    if (seen.has(id)) return [];
    seen.add(id);
    countNode(++count);
    const p = new Properties(surface.get(id));
    const tag = tagOf(p.component.component) ?? "";
    for (const key of ["children", "child"]) p.raw(key);
    const hidden = p.take("hidden", (value) => (isBinding(value) ? value.path : undefined));
    const node = readComponent(p, id, surface.childrenOf(id).flatMap(read), setting, surface.places.get(id));
    const flagged = hidden && conditionAt("hidden", hidden, surface.data);
    if (flagged) flags.push(hidden);
    if (hidden) node.when = flagged || { path: hidden, not: ["true"] };
    const pressed = actionsOn(id, (event) => event === (CLICKS[tag] ?? "press"));
    const [link] = node.actions ?? [];
    const isSame = (action: Action) =>
      action.do === "navigate" && link?.do === "link" && link.url === `/${action.page}`;
    if (pressed.length > 0) node.actions = [...(pressed.some(isSame) ? [] : (node.actions ?? [])), ...pressed];
    const button =
      tag === "form" &&
      allNodes([node]).find(({ kind, foreign }) => kind === "button" && foreign?.props?.type === "submit");
    const sent = button ? actionsOn(id, (event) => event === "submit") : [];
    if (button && button.foreign !== undefined && sent.length > 0) {
      const [first, ...rest] = sent;
      const submit: Action[] =
        first?.do === "event"
          ? [{ do: "submit", event: first.name, payload: first.payload ?? {} }, ...rest]
          : [{ do: "submit" }, ...sent];
      button.actions = [...submit, ...(button.actions ?? [])];
      button.foreign.parts = { ...button.foreign.parts, form: { id } };
    }
    return [node];
  }

  const tops = surface.tops();
  const data = [...surface.components.values()].filter(
    ({ id, component }) => component === "ContextBindings" && !tops.includes(id),
  );
  const children = tops.flatMap(read);
  dropFlags("hidden", flags, surface.data);
  const loose = data.filter(({ id }) => !seen.has(id) && seen.add(id));
  const actions = surface.actions.filter((wired) => !taken.has(wired));
  const kept = { wiring: actions.length > 0 ? actions : undefined, bindings: loose.length > 0 ? loose : undefined };
  return pageOf(surface, FORMAT, children, seen, losses, kept);
}
