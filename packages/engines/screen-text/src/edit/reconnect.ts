import {
  allNodes,
  type Field,
  formsOf,
  isBinding,
  isField,
  labelOf,
  lastKey,
  Names,
  type Node,
  type Page,
  withValue,
} from "@core/screen";
import { DISMISSAL } from "@core/screen/sketch";

const pathOf = ({ value }: Field) => (isBinding(value) && value.path.startsWith("/") ? [value.path] : []);
/** The data that a node shows or edits. */
const pathsIn = (node: Node) => (isField(node) ? pathOf(node) : node.kind === "table" && node.path ? [node.path] : []);

export function snapshot({ children }: Page) {
  const nodes = allNodes(children);
  return { ids: new Set(nodes.map(({ id }) => id)), paths: new Set(nodes.flatMap(pathsIn)) };
}

const sends = (node: Node) =>
  node.kind === "button" &&
  node.variant !== "ghost" &&
  !DISMISSAL.test(String(labelOf(node))) &&
  !!node.actions?.some((action) => action.do === "submit" || action.do === "event");

/** Makes buttons carry the fields that are new since `before`, and forgets the data of those that are gone. */
export function reconnect(page: Page, before: ReturnType<typeof snapshot>): void {
  const now = snapshot(page);
  const gone = new Set([...before.paths].filter((path) => !now.paths.has(path)));
  for (const { actions = [] } of gone.size > 0 ? allNodes(page.children) : [])
    for (const action of actions)
      if ("payload" in action && action.payload)
        action.payload = Object.fromEntries(
          Object.entries(action.payload).filter(([, value]) => !(isBinding(value) && gone.has(value.path))),
        );

  for (const { fields, buttons } of formsOf(page.children, sends)) {
    const added = fields.filter(
      (field) => !before.ids.has(field.id) && !pathOf(field).some((path) => before.paths.has(path)),
    );
    for (const { id, actions = [] } of buttons) {
      const at = actions.findIndex((action) => action.do === "submit" || action.do === "event");
      const action = actions[at];
      if ((action?.do !== "submit" && action?.do !== "event") || (added.length === 0 && before.ids.has(id))) continue;
      const keys = new Names(Object.keys(action.payload ?? {}), "");
      const more = added.flatMap(pathOf).map((path) => [keys.take(lastKey(path)), { path }]);
      const payload = action.payload && { ...action.payload, ...Object.fromEntries(more) };
      actions[at] = { do: "submit", event: action.do === "event" ? action.name : action.event, payload };
    }
  }
  const wiring = page.foreign?.props?.wiring;
  if (Array.isArray(wiring) && page.foreign?.props)
    page.foreign.props.wiring = wiring.filter(({ config }) => !gone.has(config?.path));
  const remaining = gone.size > 0 ? JSON.stringify([page.children, page.foreign]) : "";
  for (const path of gone)
    if (page.data && !remaining.includes(JSON.stringify(path))) withValue(page.data, path, undefined);
}
