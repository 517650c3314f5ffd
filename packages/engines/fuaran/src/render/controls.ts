import { isObject } from "@core/json";
import type { Binding, Text } from "../vocabulary/bindings.ts";
import { controlBinding, type FilterChip, type FormField } from "../vocabulary/controls.ts";
import { icon } from "./icon.ts";
import { drawInput, type Input } from "./input.ts";
import { el } from "./markup.ts";
import type { Painters, Scene } from "./scene.ts";

const INPUT_TYPES = {
  Text: "text",
  TextArea: "textarea",
  Number: "number",
  RangedNumber: "number",
  Range: "number",
  Checkbox: "checkbox",
  Toggle: "toggle",
  Choice: "select",
  SegmentedChoice: "radios",
  Date: "date",
  DateRange: "date",
} as const;
const DATE_TYPES = { Date: "date", Time: "time", DateTime: "datetime-local" } as const;

export function stateKeyOf(binding: Binding): string | undefined {
  if (binding.$type === "Local") return stateKeyOf(binding.initialFrom);
  return binding.$type === "State" ? binding.key : binding.$type === "Filter" ? binding.name : undefined;
}

function choices(source: Binding, { values }: Scene): Partial<Input> {
  const items = values.list(source);
  if (!items) return { type: "select", placeholder: `{${values.standIn(source)}}` };
  const options = items.map((item) => {
    const { value, label = value } = isObject(item) ? item : { value: item };
    return {
      value: String(value),
      label: isObject(label) && (label.binding || label.args) ? values.text(label as Text) : String(label),
    };
  });
  return { options };
}

function place(input: Input, stateKey: string | undefined, nodeId: string, scene: Scene) {
  return drawInput(scene.question?.input(input, stateKey, nodeId) ?? input, scene.uniqueId());
}

function control(holder: FormField | FilterChip, nodeId: string, scene: Scene, disabled = false) {
  const { values } = scene;
  const { kind } = holder;
  const binding = controlBinding(holder);
  const key = stateKeyOf(binding);
  // An implied zero is not something that anyone typed.
  const value = values.one(kind.value || binding.$type !== "State" ? binding : { $type: "State", key: binding.key });
  const { min, max, step, rows } = kind as Partial<Record<"min" | "max" | "step" | "rows", string | number>>;
  const input: Input = {
    type: "variant" in kind ? DATE_TYPES[kind.variant] : (INPUT_TYPES[kind.$type] ?? "text"),
    label: values.text(holder.label),
    ...("id" in holder && { required: holder.required, help: values.text(holder.help) }),
    values: isObject(value) ? [value.min ?? value.from, value.max ?? value.to] : [value],
    pair: kind.$type === "Range" || kind.$type === "DateRange",
    placeholder:
      value === undefined && key === undefined && binding.$type !== "Static"
        ? `{${values.standIn(binding)}}`
        : undefined,
    attributes: {
      min,
      max,
      step,
      rows,
      disabled,
      "data-stacked": "orientation" in kind && kind.orientation === "Vertical",
    },
    ...("options" in kind && choices(kind.options, scene)),
  };
  return place(input, key ?? ("id" in holder ? holder.id : holder.name), nodeId, scene);
}

export const inputPainters: Painters<"Form" | "Filters" | "Button" | "FileUpload" | "Select"> = {
  Form({ fields, submitLabel, disabled }, scene, { id }) {
    const off = scene.values.one(disabled) === true;
    const controls = fields.map((field) => control(field, id, scene, off));
    const label = scene.values.text(submitLabel);
    // A question has one form and one submit button, for the whole page.
    return el(
      "div.form",
      { "data-submit": scene.question && label },
      controls,
      !scene.question && el("button.button.Primary", { type: "button", disabled: off }, label),
    );
  },
  Filters: ({ items }, scene, { id }) =>
    el(
      "div.filters",
      {},
      items.map((item) => control(item, id, scene)),
    ),
  Button: ({ label, onClick, variant, icon: name, disabled }, { values, question }) =>
    el(
      `button.button.${variant}`,
      { type: "button", disabled: values.one(disabled) === true, ...question?.button(onClick) },
      icon(name),
      values.text(label),
    ),
  FileUpload({ label, accept, multiple, disabled }, scene, { id }) {
    const attributes = { accept: accept.join(","), multiple, disabled: scene.values.one(disabled) === true };
    return place(
      { type: "file", label: scene.values.text(label), help: accept.join(", "), values: [], attributes },
      undefined,
      id,
      scene,
    );
  },
  Select(kind, scene, { id }) {
    const { values } = scene;
    const input: Input = {
      type: "select",
      label: values.text(kind.label),
      placeholder: kind.placeholder && values.text(kind.placeholder),
      values: (kind.multiple && kind.values && values.list(kind.values)) || [values.one(kind.value)],
      attributes: { multiple: kind.multiple, disabled: values.one(kind.disabled) === true },
      ...choices(kind.source, scene),
    };
    return place(input, stateKeyOf(kind.value) ?? id, id, scene);
  },
};
