import { childrenOf, has, isBinding, isField, type Node, type PageEditor, refusal, withValue } from "@core/screen";
import { isOneOf, sampleCell } from "@core/screen/sketch";
import type { Instruction } from "../read/edits.ts";
import { groupKind, type Thing } from "./things.ts";

/** Sets a property, or the data that it is bound to. */
export function write(editor: PageEditor, node: Node, key: string, value: unknown): void {
  const { page } = editor;
  const now = Reflect.get(node, key);
  if (isBinding(now) && now.path.startsWith("/")) page.data = withValue(page.data ?? {}, now.path, value);
  else editor.apply({ op: "update", id: node.id, set: { [key]: value } });
}

export const labelKey = ({ kind }: Node) =>
  kind === "image" ? "alt" : isOneOf(["heading", "text", "alert", "toast"], kind) ? "text" : "label";

/** A member as it is to be: its label, and its former position unless it is new. */
export interface Member {
  label: string;
  was?: number;
}

/** Edits the list in place, so that values, keys and every other property stay as they are. */
export function setMembers(editor: PageEditor, { control, kind }: Thing, members: Member[]): void {
  if (members.length === 0) throw refusal(`it would leave the ${kind} empty`);
  const update = (set: object) => editor.apply({ op: "update", id: control.id, set });
  const relabel = <Each extends object>(list: Each[], make: (label: string) => object) =>
    members.map(({ label, was = -1 }) => ({ ...(list[was] ?? make(label)), label }));
  if ("options" in control) update({ options: relabel(control.options, (value) => ({ value })) });
  else if ("entries" in control) update({ entries: relabel(control.entries, () => ({})) });
  else if (control.kind === "table") {
    const rows = control.rows.map((row, at) => members.map(({ label, was = -1 }) => row[was] ?? sampleCell(label, at)));
    update({ columns: relabel(control.columns, () => ({})), rows });
  } else if (control.kind === "chart") {
    const series = control.series.map((each) => ({
      ...each,
      values: members.map(({ was = -1 }) => each.values[was] ?? 0),
    }));
    update({ labels: members.map(({ label }) => label), series });
  } else if (groupKind(control)) {
    const children = childrenOf(control);
    const [{ kind: like } = control] = children;
    const next = members.map(({ label, was = -1 }) => {
      const known = children[was];
      if (known) write(editor, known, labelKey(known), label);
      return (
        known ??
        ({
          id: editor.names.of(like, label),
          kind: like,
          [like === "text" ? "text" : "label"]: label,
          ...(like === "button" && { variant: "ghost" }),
        } as Node)
      );
    });
    editor.apply({ op: "replace", id: control.id, node: { ...control, children: next } as Node });
  }
}

export function applySettings(
  editor: PageEditor,
  { control, kind }: Thing,
  settings: Extract<Instruction, { op: "set" }>["settings"],
): void {
  const { required, tone, placeholder, value } = settings;
  const update = (set: object) => editor.apply({ op: "update", id: control.id, set });
  if ((required !== undefined || placeholder !== undefined) && !isField(control))
    throw refusal(`a ${kind} is not a field`);
  if (placeholder !== undefined && !isOneOf(["input", "textarea", "select"], control.kind))
    throw refusal(`a ${kind} has no placeholder`);
  if (tone && !isOneOf(["button", "badge", "alert"], kind)) throw refusal(`a ${kind} has no colour to set`);
  if (value !== undefined && !isField(control) && !has(control, "figure")) throw refusal(`a ${kind} has no value`);

  if (required !== undefined) update({ required: required || undefined });
  else if (placeholder !== undefined) update({ placeholder });
  else if (tone && control.kind === "button") update({ variant: tone === "danger" ? tone : "primary" });
  else if (tone) update({ tone, foreign: undefined });
  else {
    const isNumber = isOneOf(["slider", "rating", "progress"], control.kind);
    const typed = has(control, "tick")
      ? value === true
      : isNumber
        ? Number.parseFloat(String(value).replace(/[^\d.-]/g, ""))
        : String(value);
    if (Number.isNaN(typed)) throw refusal(`a ${kind} needs a number`);
    write(editor, control, "value", typed);
    if (control.kind === "progress" && control.caption) write(editor, control, "caption", `${typed}%`);
  }
}
