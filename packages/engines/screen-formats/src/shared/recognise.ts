// What formats with few words say by arrangement: a figure with its label, a row of cards, the button of a form.
import { type Action, allNodes, defined, formsOf, type Node, type NodeOf, submits } from "@core/screen";

const isPlain = (node?: Node) => !!node && !node.actions && !node.foreign?.id && !node.when && !node.component;
const isNote = (node?: Node): node is NodeOf<"text"> => isPlain(node) && node?.kind === "text" && !node.links;
const FIGURE = /^\D{0,3}\d[\d.,:/ ]*\D{0,6}$/;

/** A label and a large figure, in either order, and perhaps a note, as one stat. `shown` gives a binding's sample. */
export function asStat(children: Node[], idOf: (label: unknown) => string, shown = (value: unknown) => value): Node[] {
  const isFigure = (node?: Node): node is NodeOf<"heading"> =>
    isPlain(node) && node?.kind === "heading" && FIGURE.test(String(shown(node.text)));
  const [first, second, note] = children;
  const [label, figure] = isFigure(first) ? [second, first] : [first, second];
  if (children.length > 3 || !isNote(label) || !isFigure(figure) || (note && !isNote(note))) return children;
  const words = isNote(note) ? note.text : undefined;
  const key = /^[+\-−▲▼↑↓]/.test(String(shown(words))) ? "change" : "hint";
  return [
    defined({
      id: idOf(shown(label.text)),
      kind: "stat",
      label: label.text,
      value: figure.text,
      [key]: words,
      place: first?.place,
    }),
  ];
}

export const isCardRow = (children: Node[]) =>
  children.length > 1 &&
  children.length <= 12 &&
  children.every(
    (node) => node.kind === "card" && (node.span ?? node.width ?? node.grow ?? node.maxWidth) === undefined,
  );

const guesses = new WeakSet<Action>();
/** The source did not say this, and a reader took it from where the button stands. */
export const isGuessed = (action: Action) => guesses.has(action);

/** Where no button of a form says that it submits, the main one after its fields does. */
export function markSubmits(nodes: Node[]): void {
  const editsList = ({ actions = [] }: Node) => actions.some((each) => each.do === "add" || each.do === "remove");
  const isMain = (node: Node) =>
    submits(node) || (node.kind === "button" && node.variant === "primary" && !editsList(node));
  const forms = formsOf(nodes, isMain);
  if (forms.length === 0) return;
  const order = new Map(allNodes(nodes).map((node, at) => [node, at]));
  for (const { fields, buttons, confirms } of forms) {
    const first = fields.find((field) => field.kind !== "input" || field.type !== "search");
    const after = buttons.filter((button) => first && (order.get(button) ?? 0) > (order.get(first) ?? 0));
    const chosen = buttons.some(submits) ? [] : after.slice(0, 1);
    if (chosen.length === 0 && !buttons.some(submits)) continue;
    for (const button of [...chosen, ...confirms.filter((each) => !submits(each))]) {
      const actions = button.actions ?? [];
      const event = actions.find((action) => action.do === "event");
      const submit: Action = defined({ do: "submit", event: event?.name });
      if (!event) guesses.add(submit);
      button.actions = [submit, ...actions.filter((action) => action !== event)];
    }
  }
}

type WithoutId<Each> = Each extends Node ? Omit<Each, "id"> : never;
/** A node before it has its id. */
export type Draft = WithoutId<Node>;
