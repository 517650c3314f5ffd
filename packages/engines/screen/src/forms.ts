import { type Field, isField, kindHas, type Node } from "./model.ts";
import { childrenOf } from "./tree.ts";

/** Fields, and the buttons that send them. */
export interface Form {
  /** The innermost node that holds the fields and the buttons. Absent where only the page does. */
  holder?: Node;
  fields: Field[];
  /** Those beside the fields, in reading order. */
  buttons: Node[];
  /** Those of a dialog that has no fields of its own, and that the form opens to ask once more. */
  confirms: Node[];
}

export const submits = (node: Node) => !!node.actions?.some((action) => action.do === "submit");

interface Loose {
  fields: Field[];
  buttons: Node[];
  /** The innermost node so far that holds them all. */
  holder?: Node;
}

/** The names of the fields that search or filter a table. They act at once, and belong to no form. */
export function followedFields(nodes: Node[], names = new Set<string>()): Set<string> {
  for (const node of nodes) {
    if (node.kind !== "table") followedFields(childrenOf(node), names);
    else for (const name of [node.search ?? [], node.filters ?? []].flat()) names.add(name);
  }
  return names;
}

/** Which fields go with which buttons. `sends` says which buttons count; by default, those with a submit action. */
export function formsOf(nodes: Node[], sends: (node: Node) => boolean = submits): Form[] {
  const forms: Form[] = [];
  const followed = followedFields(nodes);
  const asking = new Map<string, Node[]>();

  function gather(list: Node[], parent?: Node): Loose {
    const loose: Loose = { fields: [], buttons: [], holder: parent };
    let parts = 0;
    let innermost: Node | undefined;
    for (const node of list) {
      if (isField(node) && followed.has(node.name ?? "")) continue;
      if (isField(node)) loose.fields.push(node);
      else if (sends(node)) loose.buttons.push(node);
      else {
        const inner = childrenOf(node).length > 0 && gather(childrenOf(node), node);
        if (!inner || inner.fields.length + inner.buttons.length === 0) continue;
        for (const field of inner.fields) loose.fields.push(field);
        for (const button of inner.buttons) loose.buttons.push(button);
        innermost = inner.holder;
      }
      parts++;
    }
    if (parts === 1 && innermost) loose.holder = innermost;
    const isWhole = loose.fields.length > 0 && loose.buttons.length > 0;
    const isClosed = !parent || kindHas(parent.kind, "closed");
    if (isWhole && (isClosed || kindHas(parent.kind, "bounds")))
      forms.push({ ...loose, holder: parent?.kind === "form" ? parent : loose.holder, confirms: [] });
    else if (!isClosed) return loose;
    else if (loose.fields.length === 0 && parent?.kind === "dialog") asking.set(parent.id, loose.buttons);
    return { fields: [], buttons: [] };
  }
  gather(nodes);

  for (const form of forms) {
    const opened = form.buttons.flatMap(({ actions = [] }) => actions.filter((action) => action.do === "open"));
    form.confirms = opened.flatMap(({ target }) => asking.get(target) ?? []);
  }
  return forms;
}

/** For each button that sends a form, that form. */
export function formsByButton(forms: Form[]): Map<string, Form> {
  return new Map(forms.flatMap((form) => [...form.buttons, ...form.confirms].map(({ id }) => [id, form] as const)));
}
