import type { Field } from "@core/screen";
import type { Unit } from "./app.ts";
import type { Words } from "./displays.ts";
import { Data, type Element, h, type Props } from "./jsx.ts";
import { nameOf } from "./labels.ts";
import { camelName } from "./names.ts";
import { said } from "./tidy.ts";

const INPUT_TYPES: Record<string, string | undefined> = {
  datetime: "datetime-local",
  code: undefined,
  text: undefined,
};

export function field(
  node: Field,
  place: Props,
  isInRow: boolean,
  unit: Pick<Unit<unknown>, "wiring" | "losses">,
  icon: Words["icon"],
): Element {
  if (node.actions)
    unit.losses.add("action", node, "A field's own action is left out: read its value when its form is sent.");
  const name = unit.wiring.fieldName(node);
  const label = said(node.label);
  // Loose radios are each named by their own label.
  const spoken = node.kind === "radio" || node.kind === "checklist" ? said(node.aria) : nameOf(node);
  const first = { label, "aria-label": label ? undefined : spoken, name };
  const last = {
    hint: said(node.hint),
    error: said(node.error),
    required: node.required,
    disabled: node.disabled,
    ...place,
  };
  const make = (tag: string, own: object) => h(tag, { ...first, ...own, ...last }).noting({ standsAlone: true });
  switch (node.kind) {
    case "input":
    case "textarea": {
      const { minLength, maxLength } = node;
      const typed = {
        placeholder: said(node.placeholder),
        defaultValue: said(node.value),
        readOnly: node.readonly,
        minLength,
        maxLength,
      };
      if (node.kind === "textarea") {
        if (node.pattern) unit.losses.add("property", node, "A pattern on a field of several lines is left out.");
        return make("TextAreaField", { ...typed, rows: node.rows });
      }
      const { type = "text", pattern, min, max } = node;
      const code = type === "code" && { inputMode: "numeric", autoComplete: "one-time-code" };
      const value =
        type === "file" ? undefined : type === "datetime" ? typed.defaultValue?.slice(0, 16) : typed.defaultValue;
      return make("TextField", {
        type: type in INPUT_TYPES ? INPUT_TYPES[type] : type,
        icon: icon(node.icon),
        ...typed,
        defaultValue: value,
        ...code,
        pattern,
        min,
        max,
      });
    }
    case "select":
    case "radio":
    case "checklist": {
      const choices = [
        ...new Map(node.options.map(({ label, value }) => [value, { value, label: said(label) ?? value }])).values(),
      ];
      const options = new Data(
        `${camelName(name, "field")}Options`,
        choices.every(({ label, value }) => label === value) ? choices.map(({ value }) => value) : choices,
      );
      if (node.kind === "checklist")
        return make("ChecklistField", {
          options,
          defaultValue: Array.isArray(node.value) && node.value.length > 0 && node.value.map(String),
        });
      const defaultValue = said(node.value);
      return node.kind === "radio"
        ? make("RadioField", { options, defaultValue, inline: isInRow })
        : make("SelectField", { options, placeholder: said(node.placeholder), defaultValue });
    }
    case "checkbox":
    case "switch":
      return make(node.kind === "switch" ? "SwitchField" : "CheckboxField", { defaultChecked: node.value === true });
    case "slider":
      return make("SliderField", {
        min: node.min,
        max: node.max,
        step: node.step,
        defaultValue: Number(node.value) || (node.min ?? 0),
      });
    case "rating":
      return make("RatingField", { max: node.max, defaultValue: Number(node.value) || undefined });
  }
}
