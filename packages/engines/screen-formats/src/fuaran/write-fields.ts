import {
  type Field,
  type Form,
  formsOf,
  isBinding,
  isField,
  type Json,
  type Node,
  valueAt,
  type Words,
} from "@core/screen";
import { state, type Tree } from "./tree.ts";

const DATES: Record<string, string> = { date: "Date", time: "Time", datetime: "DateTime" };

function controlOf(field: Field, key: string, tree: Tree): Json {
  const now = isBinding(field.value) ? valueAt(tree.data, field.value.path) : field.value;
  const first = [now].flat()[0];
  const text = first === undefined || first === "" ? undefined : String(first);
  const number = Number.isFinite(Number(text)) ? Number(text) : undefined;
  const options = (list: { label: Words; value: string }[]) => ({
    $type: "Static",
    value: list.map(({ label, value }) => ({ label: tree.plain(label), value })),
  });
  switch (field.kind) {
    case "textarea":
      return { $type: "TextArea", rows: Math.round(field.rows ?? 3), value: state(key, text ?? "") };
    case "checkbox":
    case "switch":
      return { $type: field.kind === "switch" ? "Toggle" : "Checkbox", value: state(key, now === true) };
    case "slider":
    case "rating": {
      const range =
        field.kind === "slider"
          ? { min: field.min ?? 0, max: field.max ?? 100, step: field.step }
          : { min: 0, max: field.max ?? 5 };
      return { $type: "RangedNumber", ...range, value: state(key, number ?? range.min) };
    }
    case "input": {
      const { type = "text" } = field;
      const fitting = type in DATES ? "string" : type === "number" && "number";
      const [min, max] = [field.min, field.max].map((bound) => (typeof bound === fitting ? bound : undefined));
      const step = fitting ? field.step : undefined;
      const kept = { min, max, step };
      for (const name of ["min", "max", "step"] as const)
        if (kept[name] !== field[name])
          tree.losses.addProperty(name, field, `Fuaran's ${type} field has no place for such a "${name}".`);
      if (type in DATES) return { $type: "Date", variant: DATES[type], min, max, step, value: state(key, text ?? "") };
      if ((min ?? max ?? step) !== undefined)
        return { $type: "RangedNumber", min, max, step, value: state(key, number ?? min ?? 0) };
      if (type === "number") return { $type: "Number", value: state(key, number ?? 0) };
      if (type !== "text")
        tree.losses.add("stand-in", field, `Fuaran has no ${type} field, so a text field stands in.`);
      return { $type: "Text", value: state(key, text ?? "") };
    }
    default: {
      if (field.kind === "checklist")
        tree.losses.add("stand-in", field, "A checklist in a form allows one choice only.");
      return {
        $type: field.kind === "radio" ? "SegmentedChoice" : "Choice",
        options: options(field.options),
        value: state(key, text),
      };
    }
  }
}

/** A field's key, label, control and help. `note` is a text that stood under it. */
export function fieldParts(field: Field, tree: Tree, note?: Words) {
  const placeholder = "placeholder" in field ? field.placeholder : undefined;
  const label = field.label ?? placeholder ?? field.aria ?? "";
  const key = isBinding(field.value) ? field.value.path.slice(1) : tree.keyFor(field.name, label);
  const help = [field.label && placeholder, field.hint, field.error, note]
    .flatMap((words) => (words ? tree.plain(words) : []))
    .join(" ");
  return { key, label: tree.text(label), kind: controlOf(field, key, tree), help: help || undefined };
}

export function formField(field: Field, tree: Tree, note?: Words): Json {
  const { key, ...parts } = fieldParts(field, tree, note);
  return { id: tree.ids.take(key), ...parts, required: !!field.required };
}

export interface Gathered {
  fields: Field[];
  button: Node;
  /** For a field, the text that stood under it. */
  notes: Map<Node, Node>;
}

/** A Form is its fields and then its button, with nothing between. So only a form whose fields lie in plain rows and columns is one. */
function gather({ holder, fields, buttons }: Form, top: Node[]): Gathered | undefined {
  const [found, notes] = [[] as Node[], new Map<Node, Node>()];
  const look = (nodes: Node[]) => {
    const [first, second] = nodes;
    if (nodes.length === 2 && first && isField(first) && second?.kind === "text" && !second.links)
      notes.set(first, second);
    for (const node of nodes) {
      if (isField(node) && node.kind !== "checklist" && !(node.kind === "input" && node.type === "file"))
        found.push(node);
      else if (!node.when && (node.kind === "stack" || node.kind === "row" || node.kind === "grid"))
        look(node.children);
    }
  };
  look(holder && "children" in holder ? (holder.children ?? []) : top);
  const button = buttons.find((each) => each.kind === "button" && each.variant === "primary") ?? buttons[0];
  const wanted = new Set<Node>(fields);
  const plain = fields.filter(
    (field) => field.kind !== "checklist" && !(field.kind === "input" && field.type === "file"),
  );
  const own = found.filter((field) => wanted.has(field)) as Field[];
  return button && own.length > 0 && own.length === plain.length && holder?.foreign?.format !== "fuaran"
    ? { fields: own, button, notes }
    : undefined;
}

/** For each node that a Form takes in, that Form. */
export function formsIn(nodes: Node[]): Map<Node, Gathered> {
  const forms = formsOf(nodes).flatMap((form) => gather(form, nodes) ?? []);
  return new Map(
    forms.flatMap((form) =>
      [...form.fields, form.button, ...form.fields.flatMap((field) => form.notes.get(field) ?? [])].map(
        (node) => [node, form] as const,
      ),
    ),
  );
}
