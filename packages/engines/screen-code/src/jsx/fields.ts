import type { Field } from "@core/screen";
import { inputType, sliderStep } from "../plan/inputs.ts";
import { camelName, upper } from "../plan/names.ts";
import { notesOf, plain } from "../plan/notes.ts";
import { type Drawing, spokenOf } from "./displays.ts";
import { Code, Data, type Element, h, type Props, type Value } from "./tree.ts";
import { local } from "./view.ts";

function initialOf(node: Field): Value {
  const bound = notesOf(node).bound?.value;
  if (bound) return local(bound);
  if (node.kind === "checklist") return Array.isArray(node.value) && node.value.length > 0 && node.value.map(String);
  if (node.kind === "checkbox" || node.kind === "switch") return node.value === true;
  if (node.kind === "slider" || node.kind === "rating")
    return node.value === undefined ? undefined : Number(node.value) || 0;
  const text = plain(node.value);
  return node.kind !== "input"
    ? text
    : node.type === "file"
      ? undefined
      : node.type === "datetime"
        ? text?.slice(0, 16)
        : text;
}

/** By kind, a field's component and the props that only it has. */
function ownOf(node: Field, { view, icon, parent }: Drawing): [tag: string, props: Props] {
  const placeholder = view.words(node, "placeholder");
  switch (node.kind) {
    case "input":
    case "textarea": {
      const { minLength, maxLength, pattern } = node;
      const typed = { placeholder, readOnly: node.readonly, minLength, maxLength, pattern };
      if (node.kind === "textarea") return ["TextAreaField", { ...typed, rows: node.rows }];
      const code = node.type === "code" && { inputMode: "numeric", autoComplete: "one-time-code" };
      return [
        "TextField",
        {
          type: inputType(node),
          icon: icon(node.icon),
          ...typed,
          ...code,
          min: node.min,
          max: node.max,
          step: node.step,
        },
      ];
    }
    case "select":
    case "radio":
    case "checklist": {
      const choices = [
        ...new Map(
          node.options.map((each) => [
            each.value,
            { value: each.value, label: view.words(each, "label") ?? each.value },
          ]),
        ).values(),
      ];
      const options = new Data(
        `${camelName(node.name, "field")}Options`,
        choices.every(({ label, value }) => label === value) ? choices.map(({ value }) => value) : choices,
      );
      if (node.kind === "select") return ["SelectField", { options, placeholder }];
      return node.kind === "radio"
        ? ["RadioField", { options, inline: parent?.kind === "row" }]
        : ["ChecklistField", { options }];
    }
    case "checkbox":
    case "switch":
      return [node.kind === "switch" ? "SwitchField" : "CheckboxField", {}];
    case "slider":
      return ["SliderField", { min: node.min, max: node.max, step: sliderStep(node) }];
    case "rating":
      return ["RatingField", { max: node.max }];
  }
}

export function field(node: Field, place: Props, drawing: Drawing): Element {
  const { view } = drawing;
  const { field: notes, steps } = notesOf(node);
  const label = view.words(node, "label");
  // Loose radios are each named by their own label.
  const spoken =
    label || node.kind === "radio" || node.kind === "checklist" ? view.words(node, "aria") : spokenOf(node, view);
  const [tag, own] = ownOf(node, drawing);
  return h(tag, {
    label,
    "aria-label": spoken,
    name: notes && notes.name.is !== "literal" ? local(notes.name, "string") : node.name,
    ...own,
    defaultValue: initialOf(node),
    hint: view.words(node, "hint"),
    error: view.words(node, "error"),
    required: node.kind !== "slider" && node.required,
    disabled: node.disabled,
    messages: node.messages,
    checks: notes?.checks?.map(({ holds, message }) => ({ holds: local(holds), message })),
    ...place,
    onValueChange: notes?.live && new Code(`set${upper(notes.live)}`, true, "(value: unknown) => void"),
    onCommit: view.handler(steps, "value"),
  });
}
