import type { Node } from "../language/tree.ts";
import { ariaOf, clamp, entriesOf, isOn, listOf, numberOf, oneOf, textOf } from "../language/values.ts";
import { fontSize, label } from "./draw-content.ts";
import { attributes, type Draw, type Painter, text } from "./painter.ts";

const state = (node: Node) => ({
  name: textOf(node.name),
  "aria-label": ariaOf(node),
  "aria-invalid": textOf(node.error) && "true",
  disabled: isOn(node.disabled),
  required: isOn(node.required),
  readonly: isOn(node.readonly),
  minlength: numberOf(node.minLength),
  maxlength: numberOf(node.maxLength),
});

function notes({ hint, error }: Node, paint: Painter): string {
  return (
    (textOf(hint) && paint.part("small", ["hint"], text(hint))) +
    (textOf(error) && paint.part("small", ["error"], paint.icon("circle-alert") + label(error, paint)))
  );
}

function field(node: Node, paint: Painter, control: string): string {
  const caption = textOf(node.label)
    ? paint.part(
        "span",
        ["field-head", isOn(node.required) && !textOf(node.label).includes("*") && "required"],
        text(node.label),
      )
    : "";
  const frame = paint.part("span", ["control", isOn(node.rounded) && "control-rounded"], control, {
    style: fontSize("input", node.size),
  });
  return paint.box("label", node, ["field"], caption + frame + notes(node, paint));
}

/** A browser hides a value or a hint that does not suit the type, and a wireframe must show it. */
function inputType(node: Node): string {
  const type = oneOf(["email", "password", "number", "tel", "url", "search", "date", "time"], node.inputType) ?? "text";
  const value = textOf(node.value);
  if (type === "number" && value && numberOf(value) === undefined) return "text";
  if (type === "date" && (value ? !/^\d{4}-\d\d-\d\d$/.test(value) : textOf(node.placeholder))) return "text";
  if (type === "time" && (value ? !/^([01]\d|2[0-3]):[0-5]\d$/.test(value) : textOf(node.placeholder))) return "text";
  return type;
}

const choice =
  (kind: "checkbox" | "radio" | "switch"): Draw =>
  (node, paint) => {
    const input = attributes({
      class: paint.classes(kind),
      type: kind === "radio" ? "radio" : "checkbox",
      role: kind === "switch" && "switch",
      ...state(node),
      ...(kind === "radio" && { name: `${textOf(node.name ?? `#${paint.radioGroups.get(node)}`)}-${paint.frame}` }),
      value: textOf(node.value),
      checked: isOn(node.checked),
    });
    const below = notes(node, paint);
    const words = label(node.label, paint);
    const caption = below ? paint.part("span", ["choice-text"], words + below) : words;
    return paint.box("label", node, ["choice"], `<input${input}>${caption}`);
  };

export const fieldDrawers: Record<string, Draw> = {
  Input(node, paint) {
    const input = attributes({
      class: paint.classes("input"),
      type: inputType(node),
      placeholder: textOf(node.placeholder),
      value: textOf(node.value),
      min: textOf(node.min),
      max: textOf(node.max),
      step: numberOf(node.step) ?? (node.inputType === "number" && "any"),
      pattern: textOf(node.pattern),
      ...state(node),
    });
    return field(node, paint, `${paint.icon(node.icon)}<input${input}>`);
  },
  Textarea: (node, paint) =>
    field(
      node,
      paint,
      paint.part("textarea", ["textarea"], text(node.value), {
        rows: Math.round(clamp(numberOf(node.rows) ?? 3, 1, 100)),
        placeholder: textOf(node.placeholder),
        ...state(node),
      }),
    ),
  Select(node, paint) {
    const values = listOf(node.values);
    const options = entriesOf(node.options).map(({ label, value }, at) => ({ label, value: values[at] ?? value }));
    const value = textOf(node.value);
    const chosen = value
      ? options.find((option) => textOf(option.value) === value || option.label === value)
      : undefined;
    let html = textOf(node.placeholder)
      ? `<option value="" disabled${value ? "" : " selected"}>${text(node.placeholder)}</option>`
      : "";
    if (value && !chosen) html += `<option selected>${text(value)}</option>`;
    for (const option of options)
      html += `<option${attributes({ value: textOf(option.value), selected: option === chosen })}>${text(option.label)}</option>`;
    return field(node, paint, paint.part("select", ["select"], html, state(node)) + paint.icon("chevron-down"));
  },
  Checkbox: choice("checkbox"),
  Radio: choice("radio"),
  Switch: choice("switch"),
  Slider(node, paint) {
    const [min, max, step, value] = [node.min, node.max, node.step, node.value].map(numberOf);
    const input = attributes({
      class: paint.classes("slider"),
      type: "range",
      min,
      max,
      step,
      value,
      ...state(node),
    });
    const head = paint.part(
      "span",
      ["field-head"],
      `${paint.part("span", ["label"], text(node.label))}<output>${text(node.value)}</output>`,
    );
    return paint.box("label", node, ["field"], `${head}<input${input}>${notes(node, paint)}`);
  },
};
