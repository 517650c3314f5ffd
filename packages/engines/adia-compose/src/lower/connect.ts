import { type Component, isObject, type Json } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { DISMISSAL } from "@core/screen/sketch";
import { boundPath, type Draft, unique, withValue } from "../draft/index.ts";

const isModal = ({ component }: Component) => tagOf(component) === "modal-ui";
const CONTROL =
  /^(input|textarea|select|check|switch|radio|slider|rating|calendar-picker|otp-input|upload|segmented)-ui$/;

/** The path in the data model that a control edits. */
export function pathOf(draft: Draft, component: Component): string | undefined {
  if (!CONTROL.test(tagOf(component.component) ?? "")) return undefined;
  const byName =
    component.component === "Radio" && String(component.name) in draft.model ? `/${component.name}` : undefined;
  const path = boundPath(component.value) ?? boundPath(component.checked) ?? byName;
  return path?.startsWith("/") ? path : undefined;
}

/** Where a button's event keeps its values, as an object and a key of it. */
function payloadOf(draft: Draft, button: Component): [Json, string] | undefined {
  const holder =
    draft.dialect === "adia"
      ? draft.actions.find(({ event, handler }) => Object(event).target === button.id && handler === "emit-event")
          ?.config
      : Object(button.action).event;
  return isObject(holder) ? [holder, draft.dialect === "adia" ? "detail" : "context"] : undefined;
}

function sends(draft: Draft, button: Component): boolean {
  const label = button.text ?? draft.get(String(button.child)).text;
  return button.variant !== "borderless" && !button.id.endsWith("_trigger") && !DISMISSAL.test(String(label));
}

export interface Snapshot {
  ids: Set<string>;
  paths: Set<string>;
}

export function snapshot(draft: Draft): Snapshot {
  const components = [...draft.components.values()];
  return {
    ids: new Set(draft.components.keys()),
    paths: new Set(components.flatMap((each) => pathOf(draft, each) ?? [])),
  };
}

/** Makes buttons carry the fields around them. Only what is new or gone since `before` is touched. */
export function connect(draft: Draft, before: Snapshot = { ids: new Set(), paths: new Set() }): void {
  const now = snapshot(draft);
  const gone = [...before.paths].filter((path) => !now.paths.has(path));
  draft.actions = draft.actions.filter(
    ({ event }) => !before.ids.has(Object(event).target) || now.ids.has(Object(event).target),
  );
  // A dialog's buttons carry its own fields, and the page's buttons carry the rest.
  for (const scope of [draft.root, ...draft.subtree().filter((id) => id !== draft.root && isModal(draft.get(id)))]) {
    const inside = draft.subtree(scope, isModal).map((id) => draft.get(id));
    const paths = [...new Set(inside.flatMap((each) => pathOf(draft, each) ?? []))];
    for (const button of inside.filter(({ component }) => tagOf(component) === "button-ui")) {
      const [holder, key] = payloadOf(draft, button) ?? [];
      if (!holder || !key) continue;
      const values = Object.fromEntries(
        Object.entries(Object(holder[key])).filter(([, value]) => !gone.includes(boundPath(value) ?? "")),
      );
      const added = sends(draft, button)
        ? paths.filter((path) => !before.ids.has(button.id) || !before.paths.has(path))
        : [];
      for (const path of added)
        values[unique(path.split("/").pop() ?? "", (name) => name in values, "")] =
          draft.dialect === "adia" ? { from: "model", path } : { path };
      if (key in holder || added.length > 0) holder[key] = values;
    }
  }
  const remaining = gone.length > 0 ? JSON.stringify([draft.componentList(), draft.actions, draft.others]) : "";
  for (const path of gone)
    if (!remaining.includes(JSON.stringify(path))) draft.model = withValue(draft.model, path, undefined);
}
