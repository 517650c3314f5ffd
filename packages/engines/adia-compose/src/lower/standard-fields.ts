import type { Item } from "@core/screen/sketch";
import type { Draft } from "../draft/index.ts";
import { isOn, type Naming, optionsOf, rangeOf } from "./shared.ts";

const VARIANTS: Record<string, string> = { textarea: "longText", number: "number", password: "obscured" };
const MAX_STARS = 10;

export function standardField(item: Item, draft: Draft, { part, whole }: Naming): string {
  const { kind, label = "", required, placeholder } = item;
  const hint = [item.hint, placeholder].filter(Boolean).join(" ");
  const field = (type: string, start: unknown, properties = {}) => {
    const value = draft.bind(label, start);
    const rule = (call: string, message: string) => ({ condition: { call, args: { value } }, message });
    const checks = required
      ? [
          rule("required", `${label} is required.`),
          ...(kind === "email" ? [rule("email", "Enter an email address.")] : []),
        ]
      : undefined;
    const all = { label, ...properties, value, checks };
    return hint
      ? whole("Column", {
          children: [part("control", type, all), part("hint", "Text", { text: hint, variant: "caption" })],
        })
      : whole(type, all);
  };
  const chosen = item.value === undefined ? [] : [String(item.value)];

  switch (kind) {
    case "checkbox":
    case "switch":
      return field("CheckBox", isOn(item));
    case "slider": {
      const { start, ...range } = rangeOf(item);
      return field("Slider", start, range);
    }
    case "select":
    case "radio":
    case "checklist":
      return field("ChoicePicker", chosen, {
        options: optionsOf(item),
        variant: kind === "checklist" ? "multipleSelection" : "mutuallyExclusive",
      });
    case "rating": {
      const options = Array.from({ length: Math.min(MAX_STARS, Math.max(1, item.max ?? 5)) }, (_, at) =>
        String(at + 1),
      );
      return field("ChoicePicker", chosen, { options: optionsOf({ kind, options }), displayStyle: "chips" });
    }
    case "date":
    case "time":
    case "datetime":
      return field("DateTimeInput", String(item.value ?? ""), {
        enableDate: kind !== "time",
        enableTime: kind !== "date",
      });
    default:
      if (kind === "file" || kind === "color")
        draft.warnings.add(`The basic catalog has no ${kind} picker, so "${label}" is a text field.`);
      return field("TextField", String(item.value ?? ""), { variant: VARIANTS[kind] ?? "shortText" });
  }
}
